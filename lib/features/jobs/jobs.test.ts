import { describe, expect, test } from "vitest";
import { describeAlert } from "@/lib/features/alerts/describe";
import { getAlertsOpenAfter } from "@/lib/features/alerts/queries";
import { raiseAlerts } from "@/lib/features/alerts/raise";
import { alertWording } from "@/lib/features/alerts/wording";
import { archiveOf, TestArchive } from "@/test/archive";
import { Transcript, toolUse } from "@/test/claude-lines";
import { apiError, jobRun, nights, STAGES } from "@/test/job-runs";
import { withJobEdited } from "./edit";
import { getJobRuns } from "./queries";
import { stagesOfRuns } from "./stage-models";
import { standOutsAmong } from "./stand-outs";

const NAME = "Write the digest of …";
const WEEK = [3, 4, 5, 6, 7, 8, 9];
const column = async (archive, report, name, params) => (await archive.report(report, params)).map((row) => row[name]);
const edit = (archive, id, changes) =>
  Object.assign(archive.settings, withJobEdited(archive.db, archive.settings, id, changes));

describe("a job", () => {
  test("takes three scripted sessions of one project", async () => {
    const others = [...nights([1, 2], { cwd: "/home/ana/blog" }), ...nights([11, 12, 13], { entrypoint: "cli" })];
    const archive = archiveOf(...nights([5, 6]), ...others);
    expect(await archive.report("jobs")).toEqual([]);
    expect(await archive.write(...nights([7])).report("jobs")).toMatchObject([{ job: NAME, runs: 3, calls: 21 }]);
    expect((await archive.totals({ job: NAME })).calls).toBe(21);
    expect((await archive.totals({ job: "(none)" })).calls).toBe(35);
  });

  test("keeps its id and name as older runs, newer ones and a namesake arrive", async () => {
    const archive = archiveOf(...nights([5, 6, 7]));
    const [{ id }] = await archive.report("jobs");
    archive.write(...nights([4, 8]), ...nights([1, 2, 9], { cwd: "/home/ana/blog" }));
    archive.settings.projectNames = { "/home/ana/shop": "Store" };
    expect(await archive.report("jobs")).toMatchObject([
      { job: NAME, id, project: "Store", runs: 5 },
      { job: `${NAME} (blog)`, runs: 3 },
    ]);
  });

  test("spans the folders of a merged project", async () => {
    const archive = new TestArchive({ projectNames: { "/ci/a": "shop", "/ci/b": "shop" } });
    archive.write(...nights([5, 6], { cwd: "/ci/a" }), ...nights([7], { cwd: "/ci/b" }));
    expect(await column(archive, "jobs", "runs")).toEqual([3]);
  });

  test("can be opened by a schedule", async () => {
    const fired = (day) =>
      new Transcript({ session: `s${day}` })
        .user(`Sort the inbox of May ${day}`, { isMeta: true, turnOrigin: "scheduled" })
        .call();
    expect(await column(archiveOf(...[1, 2, 3].map(fired)), "jobs", "job")).toEqual(["Sort the inbox of …"]);
  });

  test.each([true, false])(
    "and its stages are found without request text (stored at first: %s)",
    async (storeRequestText) => {
      const archive = new TestArchive({ storeRequestText }).write(...nights([5, 6, 7]));
      const [{ id }] = await archive.report("jobs");
      archive.settings.storeRequestText = false;
      expect(await archive.write(...nights([8])).report("jobs")).toMatchObject([
        { id, job: `shop #${id.slice(-4)}`, runs: 4 },
      ]);
      expect(await column(archive, "job-stages", "stage")).toEqual(
        [1, 2, 3].map((number) => `general-purpose ${number}`),
      );
      expect(archive.bytes()).not.toMatch(/Write the digest|Collect/);
    },
  );

  test("goes with its forgotten project", async () => {
    const archive = archiveOf(...nights([5, 6, 7]));
    await archive.sync();
    archive.settings.forgottenProjects = ["/home/ana/shop"];
    expect(await archive.report("jobs")).toEqual([]);
    expect(archive.bytes()).not.toContain("Write the digest");
  });

  test("answers to its id once renamed, and to nothing else's name", async () => {
    const archive = archiveOf(
      ...nights([5, 6, 7, 8]),
      ...nights([1, 2, 3], { prompt: "Today is May 4.\n# Tidy up\nThen stop." }),
    );
    const [{ id }] = await archive.report("jobs");
    expect(() => edit(archive, id, { name: "Tidy up" })).toThrow("already taken");
    edit(archive, id, { name: "Digest", hidden: true });
    expect(await column(archive, "jobs", "job")).toEqual(["Tidy up"]);
    expect(await column(archive, "jobs", "job", { job: id })).toEqual(["Digest"]);
  });
});

describe("a run", () => {
  const tool = (main, name = "Bash") => main.tool(toolUse(name), "Done.");
  test.each([
    ["dies on an error", { end: apiError }, "api_error"],
    ["dies before any call", { stages: [], end: (main) => apiError(main, "rate_limit") }, "rate_limit"],
    ["runs out of turns", { end: (main) => tool(main).attachment({ type: "max_turns_reached" }) }, "stopped"],
    ["is killed", { end: (main) => main.call({ content: [toolUse("Bash")] }) }, "stopped"],
    [
      "dies, and is taken up by hand",
      { end: (main) => apiError(main).wait(400).user("Go on.", { promptSource: "typed" }).call() },
      "api_error",
    ],
    ["gets over an error", { end: (main) => apiError(main).call() }, null],
    ["answers in a structure", { end: (main) => tool(main, "StructuredOutput") }, null],
  ])("that %s", async (_, options, error) => {
    const [run] = await archiveOf(...nights([5, 6]), ...nights([7], options)).report("job-runs");
    expect(run).toMatchObject({ outcome: error ? "failed" : "ok", error });
    expect(run.duration_ms).toBeLessThan(4 * 60_000);
  });

  test("that is at work has no outcome", async () => {
    const going = jobRun(new Date(Date.now() - 600_000).toISOString(), { end: tool });
    expect(await column(archiveOf(...nights([5, 6]), ...going), "job-runs", "outcome")).toEqual([null, "ok", "ok"]);
  });

  test("stands out by the stage that grew", async () => {
    const archive = archiveOf(
      ...nights(WEEK),
      ...nights([10], { sizes: { Check: 90_000 } }),
      ...nights([11], { stages: [], end: apiError }),
    );
    await archive.sync();
    const runs = getJobRuns(archive.db, archive.filter());
    expect(standOutsAmong(runs, stagesOfRuns(runs), "cost")).toMatchObject([
      {
        session: "run-2026-10-10T020000Z",
        grew: { stage: "Check", size: expect.closeTo(2.25), usual: expect.closeTo(0.25) },
      },
    ]);
  });
});

test("agents of one type are stages by their descriptions, each with its cost one tier down", async () => {
  const sizes = {
    runs: 3,
    model: "claude-opus-4-6",
    cost_usd: 0.75,
    lower_model: "claude-sonnet-5-6",
    lower_cost_usd: 0.3,
  };
  expect(await archiveOf(...nights([5, 6, 7])).report("job-stages")).toMatchObject(
    STAGES.map((stage) => ({ stage, ...sizes })),
  );
});

test("a number tells stages apart only if one run has them all", async () => {
  const archive = archiveOf(
    ...[5, 6, 7].flatMap((day) => nights([day], { stages: ["Step 1", "Step 2", `Read ${day} feeds`] })),
  );
  expect(await column(archive, "job-stages", "stage")).toEqual(["Step 1", "Step 2", "Read … feeds"]);
});

test("a turn says that it ended on an error, and so does its session until it goes on", async () => {
  const lines = apiError(new Transcript().user("One.").call().user("Two."));
  const archive = archiveOf(lines);
  expect(await column(archive, "sessions", "error")).toEqual(["api_error"]);
  archive.write(lines.user("Three.").call());
  expect(await column(archive, "sessions", "error")).toEqual([null]);
  expect(await column(archive, "turns", "error", { session: lines.session })).toEqual([null, "api_error", null]);
});

describe("an alert", () => {
  async function openOn(archive, moment) {
    const [{ settings }, now] = [await archive.sync(), Date.parse(`2026-10-${moment}Z`)];
    raiseAlerts(archive.db, { settings, zone: "UTC", now });
    return getAlertsOpenAfter(archive.db, now).map((alert) => ({
      ...alert,
      ...describeAlert(alert, alertWording("en", "UTC")),
    }));
  }

  test("for failures in a row comes once, without the prompt, and closes at a success", async () => {
    const archive = archiveOf(...nights(WEEK), ...nights([10], { end: apiError }));
    const [first] = await openOn(archive, "10T03:00");
    expect(first).toMatchObject({ kind: "job_failed", href: expect.stringMatching(/^\/jobs\/\w+$/) });
    expect(JSON.stringify([first.text, first.figures])).not.toContain("digest");
    archive.write(...nights([11], { end: apiError }));
    expect(await openOn(archive, "11T03:00")).toMatchObject([{ id: first.id, figures: { count: 2 } }]);
    expect(await openOn(archive.write(...nights([12])), "12T03:00")).toEqual([]);
  });

  test("for a missed night waits two hours, and ends once the job is retired", async () => {
    const archive = archiveOf(...nights(WEEK));
    expect(await openOn(archive, "10T03:50")).toEqual([]);
    const [first] = await openOn(archive, "10T04:10");
    expect(first).toMatchObject({ kind: "job_missed", detail: expect.stringMatching(/due around Oct 10.*2:00/) });
    expect(await openOn(archive, "12T09:00")).toMatchObject([{ id: first.id, figures: { count: 3 } }]);
    expect(await openOn(archive, "14T09:00")).toEqual([]);
  });

  test("is not raised for an old failure, or for a hidden job", async () => {
    const archive = archiveOf(...nights(WEEK, { end: apiError }));
    expect(await openOn(archive, "20T09:00")).toEqual([]);
    edit(archive, (await column(archive, "jobs", "id"))[0], { hidden: true });
    expect(await openOn(archive, "10T09:00")).toEqual([]);
  });
});
