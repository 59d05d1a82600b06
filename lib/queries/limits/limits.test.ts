import { expect, test } from "vitest";
import { archiveOf } from "@/test/archive";
import { Transcript } from "@/test/claude-lines";
import { Rollout } from "@/test/codex-lines";
import { Chat } from "@/test/gemini-lines";
import { getUnrecorded } from "../health/unrecorded";
import { getQuarters, paceOf } from "./five-hours";
import { fullestOpen, getQuotas } from "./quotas";

const at = (time) => `2026-10-05T${time}:00.000Z`;
const RESET = at("15:00");
const REFUSAL = { model: "<synthetic>", line: { isApiErrorMessage: true, error: "rate_limit" } };

function spending(session, time, output, envelope = {}) {
  return new Transcript({ session, start: at(time), ...envelope }).user(session).call({ input: 0, write: 0, output });
}

function codexAt(id, time, meta = {}) {
  return new Rollout(id, at(time), meta).turn(`${id}-1`, "Go").count({ input: 1000, output: 1 });
}

test("a hit lists what its client spent in the five hours before, in any project", async () => {
  const archive = archiveOf(
    spending("too-early", "08:30", 1),
    spending("elsewhere", "09:10", 2000, { cwd: "/home/ana/blog" }),
    spending("refused", "14:00", 300).call(REFUSAL).wait(20).call(REFUSAL),
    spending("too-late", "14:30", 40_000),
    codexAt("other-client", "13:00", { cwd: "/work/api" }),
  );
  expect(await archive.report("limits", { project: "shop" })).toMatchObject([
    { hit: "2026-10-05T14:00:03.000Z", client: "claude-code", notices: 2, counted_from: at("09:00"), billable: 2300 },
  ]);
  expect(await archive.report("limit-sessions")).toMatchObject([
    { session: "elsewhere", billable: 2000 },
    { session: "refused", billable: 300 },
  ]);
});

test("notices over an hour apart are two hits", async () => {
  const archive = archiveOf(spending("refused", "09:00", 1).call(REFUSAL).wait(61).call(REFUSAL));
  expect(await archive.report("limits")).toMatchObject([{ notices: 1 }, { notices: 1 }]);
});

test("the pace is per hour, over five hours and over the latest", async () => {
  const archive = archiveOf(spending("early", "10:00", 4000), spending("late", "13:30", 2000));
  await archive.sync();
  const now = Date.parse(at("14:00"));
  const quarters = getQuarters(archive.db, archive.filter(), now);
  expect([5, 1].map((hours) => paceOf(quarters, now, hours, "billable"))).toEqual([1200, 2000]);
  expect(quarters.map(({ output }) => output).filter(Boolean)).toEqual([4000, 2000]);
  expect(quarters).toHaveLength(21);
});

test("Codex's percentage is its newest reading, never a replayed one, until the window resets", async () => {
  const origin = codexAt("origin", "10:00").limits(10, RESET);
  const fork = new Rollout("fork", at("13:00"), { forked_from_id: "origin" }).replay(origin);
  const archive = archiveOf(origin, fork, codexAt("busy", "12:00").limits(35, RESET));
  await archive.sync();
  const windows = getQuotas(archive.db, archive.filter());
  expect(fullestOpen(windows, Date.parse(at("14:00")))).toMatchObject({
    windowMinutes: 300,
    latest: { usedPercent: 35 },
  });
  expect(await archive.report("quotas")).toMatchObject([{ day: "2026-10-05", peak_used_percent: 35 }]);
  expect(fullestOpen(windows, Date.parse(RESET))).toBeUndefined();
});

test("reaching 100% is a hit, and working on at 100% is not", async () => {
  const reaching = codexAt("reaching", "10:00").limits(99, RESET).limits(100, RESET);
  const archive = archiveOf(reaching, codexAt("on-credits", "12:00").limits(100, RESET));
  expect(await archive.report("limits")).toMatchObject([{ client: "codex", notices: 1, calls: 1 }]);
});

test("what is not recorded depends on the clients and versions in view", async () => {
  const chat = new Chat("chat").user("m1", "Go").reply("m2", "", { input: 10, output: 1 });
  const old = codexAt("old", "10:00", { cli_version: "0.98.0", cwd: "/work/old" });
  const archive = archiveOf(chat, old, codexAt("new", "10:00", { cwd: "/work/new" }));
  await archive.sync();
  const gaps = (params) => getUnrecorded(archive.db, archive.filter(params), "cacheWrites").clients;
  expect(gaps({})).toEqual([{ label: "Codex", before: "0.145" }, { label: "Gemini CLI" }]);
  expect(gaps({ client: "gemini" })).toEqual([{ label: "Gemini CLI" }]);
  expect(gaps({ project: "new" })).toEqual([]);
});
