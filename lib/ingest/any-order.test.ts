import fc from "fast-check";
import { expect, test } from "vitest";
import { TestArchive } from "@/test/archive";
import {
  claudeHistory,
  codexHistory,
  copilotHistory,
  geminiHistory,
  opencodeHistory,
  piHistory,
} from "@/test/messy-history";
import { logsOf, telemetryOf } from "@/test/telemetry";
import { receiveLogs } from "./telemetry";

const REPORTS = [
  "totals",
  "weekly",
  "weekly-agents",
  "daily-agents",
  "sessions",
  "ledger",
  "skills",
  "limits",
  "quotas",
];
const HISTORIES = [
  ["Claude Code", claudeHistory(), { calls: 9, requests: 5, launches: 1, compactions: 1, hook_blocks: 1 }],
  ["OpenCode", opencodeHistory(), { calls: 7, requests: 4, launches: 1, compactions: 1, sessions: 2 }],
  ["Pi", piHistory(), { calls: 8, requests: 3, launches: 1, compactions: 1, sessions: 2 }],
  ["Copilot CLI", copilotHistory(), { calls: 8, requests: 3, launches: 1, compactions: 1, sessions: 2 }],
  ["With telemetry", claudeHistory(), { calls: 9 + 3, requests: 5, launches: 1, compactions: 1 }],
  ["Codex", codexHistory(), { calls: 8, requests: 4, launches: 2, compactions: 1, sessions: 2 }],
  ["Gemini CLI", geminiHistory(), { calls: 5, requests: 3, launches: 1, compactions: 1, sessions: 2 }],
];

/** A database has writes in place of bytes. */
const filesOf = (history) =>
  Object.entries(history).map(([path, all]) => ({ path, bytes: Array.isArray(all) ? all : Buffer.from(all) }));

const post = ({ db }, events) => receiveLogs(db, { bytes: Buffer.from(logsOf(events)), isGzipped: false });

async function reportsOf(archive) {
  const reports = {};
  for (const name of REPORTS) reports[name] = await archive.report(name);
  return reports;
}

/** Some more bytes of one file, which can end mid-line and mid-character. Before them, some telemetry. */
const appendTo = (files, events) =>
  fc.record({
    sent: fc.shuffledSubarray(events, { maxLength: Math.min(3, events.length) }),
    file: fc.nat(files.length - 1),
    share: fc.integer({ min: 1, max: 600 }).map((thousandths) => thousandths / 1000),
    restarts: fc.nat(5).map((roll) => roll === 0),
  });

test.each(HISTORIES)(
  "%s: any appends, order and restarts give the reports of one pass",
  async (name, history, totals) => {
    const events = name === "With telemetry" ? telemetryOf(history) : [];
    const files = filesOf(history);
    const clean = new TestArchive();
    for (const { path, bytes } of files) clean.append(path, bytes);
    post(clean, events);
    const expected = await reportsOf(clean);
    expect(expected.totals).toMatchObject([totals]);

    const lastOrder = fc.shuffledSubarray([...files.keys()], { minLength: files.length });
    const property = fc.asyncProperty(
      fc.array(appendTo(files, events), { maxLength: 30, size: "max" }),
      lastOrder,
      async (appends, order) => {
        const archive = new TestArchive();
        const written = files.map(() => 0);
        for (const { sent, file, share, restarts } of [
          ...appends,
          ...order.map((file) => ({ sent: [], file, share: 1, restarts: false })),
        ]) {
          post(archive, sent);
          const { path, bytes } = files[file];
          const more = bytes.slice(written[file], written[file] + Math.ceil(share * bytes.length));
          written[file] += more.length;
          await archive.append(path, more).sync();
          if (restarts) archive.quitClients().restart();
        }
        post(
          archive,
          events.filter((event) => !appends.some(({ sent }) => sent.includes(event))),
        );
        expect(await reportsOf(archive)).toEqual(expected);
      },
    );
    await fc.assert(property, { seed: 2027, numRuns: 25 });
  },
);

test("a file that arrives a byte at a time loses no character", async () => {
  const [{ path, bytes }] = filesOf(claudeHistory());
  const archive = new TestArchive();
  const firstLine = bytes.indexOf("\n");
  for (let index = 0; index <= firstLine; index++) await archive.append(path, bytes.subarray(index, index + 1)).sync();
  archive.append(path, bytes.subarray(firstLine + 1));
  const session = await archive.session("origin");
  expect([session.directory, session.turns[0].text]).toEqual(["/home/zoé/магазин", "Répare le panier 🛒"]);
});
