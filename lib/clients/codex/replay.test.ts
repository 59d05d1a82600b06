import { expect, test } from "vitest";
import { archiveOf } from "@/test/archive";
import { Rollout } from "@/test/codex-lines";

const LATER = "2026-10-02T09:00:00.000Z";
const PARENTS = { input: 1000, output: 50 };
const OWN = { input: 3000, cached: 1000, output: 7 };

/** A version 7 UUID that sorts by `time`. */
const uuid = (time) => `019f0000-000${time}-7000-8000-000000000000`;

function parent(id = "z-parent", turn = "turn-1") {
  const spawn = { agent_type: "explorer", message: "Look" };
  return new Rollout(id)
    .turn(turn, "Fix the cart")
    .tool("c1", "spawn_agent", spawn)
    .record("r1", PARENTS)
    .count(PARENTS);
}

const sessionsOf = async (archive) =>
  Object.fromEntries((await archive.report("sessions")).map((row) => [row.session, [row.requests, row.output]]));

test.each(["parent", "fork"])("a user's fork owns only what it adds, with the %s read first", async (first) => {
  const origin = parent();
  const fork = new Rollout("a-fork", LATER, { forked_from_id: origin.id }).replay(origin).turn("turn-2", "Try again");
  fork.recount().count(OWN);
  const archive = archiveOf(first === "fork" ? fork : origin);
  await archive.sync();
  archive.write(origin, fork);
  expect(await sessionsOf(archive)).toEqual({ "z-parent": [1, 50], "a-fork": [1, 7] });
  expect((await archive.report("daily")).map(({ output }) => output)).toEqual([50, 7]);
});

test("a forked sub-agent inherits its parent's history, and its brief is no request", async () => {
  const origin = parent(uuid(1), uuid(2)).result("c1", JSON.stringify({ agent_id: uuid(3) }));
  const child = Rollout.spawnedBy(origin, uuid(3), LATER, { forked_from_id: origin.id }).replay(origin);
  const archive = archiveOf(origin, child.turn(uuid(4), "Look").count(OWN));
  expect(await archive.totals()).toMatchObject({ calls: 2, output: 57, sessions: 1, requests: 1, launches: 1 });
  const [main, agent] = (await archive.session(origin.id)).runs;
  expect(agent).toMatchObject({ role: "fork", brief: "Look", launchedBy: { step: 0 }, ledger: { prefix: 1000 } });
  expect(agent.launchedBy.run).toBe(main);
});

test("a nested sub-agent joins the root's session", async () => {
  const root = parent();
  const child = Rollout.spawnedBy(root, uuid(1), LATER).turn("turn-2", "Look").count(OWN);
  const grandchild = Rollout.spawnedBy(child, uuid(2), LATER).turn("turn-3", "Look closer").count(OWN);
  expect(await archiveOf(root, child, grandchild).totals()).toMatchObject({ sessions: 1, launches: 2, calls: 3 });
});

test("without its parent's file, a paginated sub-agent leaves out what is below its boundary", async () => {
  const origin = parent();
  const boundary = { subagent_history_start_ordinal: origin.records.length };
  const child = Rollout.spawnedBy(origin, "child", LATER, boundary).replay(origin).turn("turn-2", "Look").count(OWN);
  expect(await archiveOf(child).totals()).toMatchObject({ calls: 1, output: 7 });
});

test("a boundary that migration moved to the end of the file erases nothing", async () => {
  const origin = parent();
  const boundary = { subagent_history_start_ordinal: 1000 };
  const child = Rollout.spawnedBy(origin, "child", LATER, boundary).replay(origin).turn("turn-2", "Look").count(OWN);
  expect(await archiveOf(origin, child).totals()).toMatchObject({ calls: 2, output: 57 });
});

test("nor does it once the sub-agent is resumed, if its turns show their age", async () => {
  const child = Rollout.spawnedBy(parent(), uuid(1), LATER, { subagent_history_start_ordinal: 6 });
  child.turn(uuid(2), "Look").count(OWN).turn(uuid(3), "Look again").count(OWN);
  expect(await archiveOf(child).totals()).toMatchObject({ calls: 2 });
});

test("a reverted thread's files are one session, and undone turns stay spent", async () => {
  const before = parent("main").event("thread_rolled_back", { num_turns: 1 });
  const after = new Rollout("main", LATER).turn("turn-2", "Another way").count(OWN);
  const archive = archiveOf(before).writeFile(after.path.replace(".jsonl", "_second.jsonl"), String(after));
  expect(await sessionsOf(archive)).toEqual({ main: [2, 57] });
});

test("Codex's own chores are spend, but no launch", async () => {
  const meta = { source: { subagent: "memory_consolidation" }, parent_thread_id: "z-parent" };
  const archive = archiveOf(parent(), new Rollout("chore", LATER, meta).turn("turn-2", "Tidy").count(OWN));
  expect(await archive.totals({ agent: "housekeeping" })).toMatchObject({ calls: 1, launches: 0, requests: 0 });
});
