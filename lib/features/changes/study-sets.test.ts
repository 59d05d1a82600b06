import { expect, test } from "vitest";
import { addLabel, setMark } from "@/lib/features/labels/store";
import { archiveOf } from "@/test/archive";
import { Transcript } from "@/test/claude-lines";
import { workdays } from "@/test/daily-work";

const ids = (...numbers) => numbers.map((number) => `shop-${number}`);
const LABELS = { "a-label": "long", "b-label": "short" };

function experiment(options = () => ({})) {
  const archive = archiveOf(...workdays(8, (index) => [index < 4 ? 10_000 : 5000, options(index)]));
  addLabel(archive.db, ids(0, 1, 2, 3), "long");
  addLabel(archive.db, ids(4, 5, 6, 7), "short");
  return archive;
}

const sizes = async (archive, params) => (await archive.report("change", { metric: "session", ...params }))[0];

test("two labels, two periods and the same ids give one answer", async () => {
  const archive = experiment();
  const byLabel = await sizes(archive, LABELS);
  expect(byLabel).toMatchObject({ verdict: "lower", before: 32_000, after: 17_000, n_before: 4, n_after: 4 });
  expect(await sizes(archive, { "a-to": "2025-03-06", "b-from": "2025-03-07" })).toEqual(byLabel);
  const picked = [...ids(0, 1, 2, 3).map((id) => ["a", id]), ...ids(4, 5, 6, 7).map((id) => ["b", id])];

  expect(await archive.report("change", [...picked, ["metric", "session"]])).toEqual([byLabel]);
});

test("the filter narrows both sets, and a session with both labels is in neither", async () => {
  const archive = experiment();
  addLabel(archive.db, ids(0, 1, 4), "first task");
  expect(await sizes(archive, { ...LABELS, label: "first task" })).toMatchObject({ n_before: 2, n_after: 1 });
  expect(await sizes(archive, { ...LABELS, from: "2025-03-04" })).toMatchObject({ n_before: 3, n_after: 4 });
  addLabel(archive.db, ids(0), "short");
  expect(await archive.report("success", LABELS)).toMatchObject([{ sessions: 3, left_out: 1 }, { sessions: 4 }]);
});

test("a session falls, whole, on the branch of most of its calls", async () => {
  const on = (session, ...branches) => {
    const transcript = new Transcript({ session }).user("Work.");
    for (const _ of branches) transcript.call({ input: 0, write: 900, output: 100 });
    let call = 0;
    const lines = String(transcript).trim().split("\n").map(JSON.parse);
    const moved = lines.map((line) => ({ ...line, gitBranch: branches[line.type === "assistant" ? call++ : 0] }));
    return { path: transcript.path, toString: () => moved.map((line) => `${JSON.stringify(line)}\n`).join("") };
  };
  const archive = archiveOf(on("stays", "main", "main"), on("moves", "main", "cart", "cart"));
  expect(await sizes(archive, { "a-branch": "main", "b-branch": "cart" })).toMatchObject({
    before: 2000,
    after: 3000,
    n_before: 1,
    n_after: 1,
  });
});

test("a session of which only a sub-agent is left falls on that agent's branch", async () => {
  const orphan = new Transcript({ session: "orphan" }).subagent("an-agent-with-a-long-id").user("Look.").call();
  const archive = experiment().writeFile(
    orphan.path,
    String(orphan).replaceAll('"sessionId"', '"gitBranch":"cart","sessionId"'),
  );
  expect(await archive.report("success", { "a-label": "long", "b-branch": "cart" })).toMatchObject([
    {},
    { sessions: 1 },
  ]);
});

test("a success also pays for the failures, and not for unmarked sessions", async () => {
  const archive = experiment((index) => (index === 7 ? { model: "in-house" } : {}));
  setMark(archive.db, ids(0, 1), "passed");
  setMark(archive.db, ids(2, 4), "failed");
  const cost = (await archive.totals({ to: "2025-03-03" })).cost_usd;
  expect(await archive.report("success", LABELS)).toMatchObject([
    { sessions: 4, marked: 3, passed: 2, success_rate: 0.666667, cost_per_success_usd: expect.closeTo(1.5 * cost, 5) },
    { marked: 1, success_rate: 0, rate_high: expect.closeTo(0.945, 2), cost_per_success_usd: null, verdict: "unclear" },
  ]);
  setMark(archive.db, ids(7), "passed");
  expect((await archive.report("success", LABELS))[1]).toMatchObject({ success_rate: 0.5, cost_per_success_usd: null });
});

test("a session that died before its first call counts as a failure, and has no size", async () => {
  const archive = experiment().write(new Transcript({ session: "died" }).user("Work."));
  addLabel(archive.db, ["died"], "short");
  expect((await archive.report("success", LABELS))[1]).toMatchObject({ sessions: 4 });
  setMark(archive.db, ["died"], "failed");
  expect((await archive.report("success", LABELS))[1]).toMatchObject({ sessions: 5, marked: 1, passed: 0 });
  expect(await sizes(archive, LABELS)).toMatchObject({ n_after: 4 });
});

test.each([
  [{ "a-label": "long" }, /which sessions make set B/],
  [{ ...LABELS, "b-label": "shrot" }, /No session fits set B/],
  [{ ...LABELS, a: "shop-0" }, /Set A is given by ids, and also/],
  [{ ...LABELS, "a-from": "03/03/2025" }, /^a-from: .* is not a date/],
])("refuses %j in one line", async (params, message) => {
  await expect(sizes(experiment(), params)).rejects.toThrow(message);
});
