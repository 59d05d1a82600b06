import fc from "fast-check";
import { expect, test } from "vitest";
import { TestArchive } from "@/test/archive";
import { claudeHistory } from "@/test/messy-history";

const REPORTS = ["totals", "weekly", "weekly-agents", "daily-agents", "sessions", "ledger", "skills"];
const FILES = Object.entries(claudeHistory()).map(([path, text]) => ({ path, bytes: Buffer.from(text) }));

async function reportsOf(archive) {
  const reports = {};
  for (const name of REPORTS) reports[name] = await archive.report(name);
  return reports;
}

/** Some more bytes of one file, which can end mid-line and mid-character. */
const append = fc.record({
  file: fc.nat(FILES.length - 1),
  share: fc.integer({ min: 1, max: 600 }).map((thousandths) => thousandths / 1000),
  restarts: fc.nat(5).map((roll) => roll === 0),
});

test("any appends, in any order, with any restarts, give the reports of one clean pass", async () => {
  const clean = new TestArchive();
  for (const { path, bytes } of FILES) clean.writeFile(path, bytes);
  const expected = await reportsOf(clean);
  expect(expected.totals).toMatchObject([{ calls: 9, requests: 5, launches: 1, compactions: 1, hook_blocks: 1 }]);

  const lastOrder = fc.shuffledSubarray([...FILES.keys()], { minLength: FILES.length });
  const property = fc.asyncProperty(
    fc.array(append, { maxLength: 30, size: "max" }),
    lastOrder,
    async (appends, order) => {
      const archive = new TestArchive();
      const written = FILES.map(() => 0);
      for (const { file, share, restarts } of [
        ...appends,
        ...order.map((file) => ({ file, share: 1, restarts: false })),
      ]) {
        const { path, bytes } = FILES[file];
        const more = bytes.subarray(written[file], written[file] + Math.ceil(share * bytes.length));
        written[file] += more.length;
        await archive.append(path, more).sync();
        if (restarts) archive.restart();
      }
      expect(await reportsOf(archive)).toEqual(expected);
    },
  );
  await fc.assert(property, { seed: 2027, numRuns: 25 });
});

test("a file that arrives a byte at a time loses no character", async () => {
  const { path, bytes } = FILES[0];
  const archive = new TestArchive();
  const firstLine = bytes.indexOf("\n");
  for (let index = 0; index <= firstLine; index++) await archive.append(path, bytes.subarray(index, index + 1)).sync();
  archive.append(path, bytes.subarray(firstLine + 1));
  const session = await archive.session("origin");
  expect([session.directory, session.turns[0].text]).toEqual(["/home/zoé/магазин", "Répare le panier 🛒"]);
});
