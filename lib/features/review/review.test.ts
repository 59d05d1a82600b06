import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { TestArchive } from "@/test/archive";
import { Transcript, toolUse } from "@/test/claude-lines";
import { workday, workdays } from "@/test/daily-work";
import { getWeekActions } from "./actions";
import { getBudget } from "./budget";
import { reviewFile } from "./files";
import { escapeMarkdown } from "./markdown";
import { weeklyReviewWriter } from "./reports-folder";
import { getReview } from "./review";

const week = "2025-04-07";
const request = "Ship | <b>the secret</b> ![x](http://example.com)\n# now";
const weeklyBudget = { unit: "billable", amount: 100_000 };

/** Six weeks. A day uses 32,000 billable tokens, but 92,000 in the first week and 17,000 in the last. */
async function sixWeeks(settings = {}) {
  const days = workdays(42, (index) => [index < 7 ? 30_000 : index < 35 ? 10_000 : 5000, { request }]);
  const archive = new TestArchive(settings).write(...days);
  await archive.sync();
  return archive;
}

function setToday(time) {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.parse(time) });
  onTestFinished(() => vi.useRealTimers());
}

function fileOf({ db, settings, filter }, format, withText) {
  const review = getReview(db, filter(), settings, { week, unit: "billable", withText });
  const ranking = getWeekActions(db, review.filter, settings, review.savingUnit);
  return reviewFile(review, ranking, { format, locale: "en", isDemo: false }, settings.currency);
}

test("a first week that began on a Thursday is left out of the average", async () => {
  const days = workdays(14, () => [10_000]);
  const rows = await new TestArchive().write(...days.slice(days.length * (3 / 14))).report("review");
  expect(rows.find(({ name }) => name === "billable")).toMatchObject({ value: 7 * 32_000, reference: null });
});

test("a move to an unpriced model is no fall in cost, and no budget kept", async () => {
  const moved = new Transcript({ session: "moved", start: `${week}T12:00:00Z` })
    .user("Go.")
    .call({ model: "in-house" });
  const archive = new TestArchive({ weeklyBudget: { unit: "cost", amount: 100 } });
  const rows = await archive.write(...workdays(35, () => [10_000]), moved).report("review", { week, unit: "cost" });
  expect(rows.find(({ name }) => name === "cost")).toMatchObject({ value: null, ratio: null });
  expect(rows.find(({ name }) => name === week)).toMatchObject({ section: "day", value: null });
  expect(rows.filter(({ section }) => section === "mover").map(({ name }) => name)).not.toContain("main");
  expect(fileOf(archive, "md")).toContain("the budget may be exceeded");
});

test("under an agent, it counts the requests that set it to work", async () => {
  const rows = await (await sixWeeks()).report("review", { agent: "unknown" });
  expect(rows.find(({ name }) => name === "requests")).toMatchObject({ value: 7, reference: 7 });
});

test("sets the latest finished week against the average of the four before it", async () => {
  const changes = [
    { day: week, label: "Shorter briefs" },
    { day: "2025-03-10", label: "Settled" },
    { day: "2025-04-14", label: "Later" },
  ];
  const rows = await (await sixWeeks({ weeklyBudget, changes })).report("review");
  const row = (section, name) => rows.find((one) => one.section === section && one.name === name);
  expect(row("figure", "billable")).toMatchObject({ week, value: 7 * 17_000, reference: 7 * 32_000 });
  expect(row("figure", "requests")).toMatchObject({ value: 7, reference: 7, ratio: 1 });
  expect(row("figure", "median_launch")).toMatchObject({ value: 5000, reference: 10_000 });
  expect(row("mover", "unknown")).toMatchObject({ detail: "agent", value: 7 * 15_000, reference: 7 * 30_000 });
  // The project and the model moved by the same spend.
  expect(rows.filter(({ section }) => section === "mover")).toHaveLength(1);
  expect(row("budget", "spent")).toMatchObject({ value: 119_000, reference: 100_000 });
  expect(row("verdict", "Shorter briefs")).toMatchObject({ detail: "launch", verdict: "lower", ratio: 0.5 });
  expect([row("verdict", "Settled"), row("verdict", "Later")]).toEqual([undefined, undefined]);
});

test("weeks before the archive began are not averaged in as zeros", async () => {
  const archive = await sixWeeks();
  expect((await archive.report("review", { week: "2025-03-12" }))[0]).toMatchObject({
    week: "2025-03-10",
    reference: 7 * 92_000,
  });
  expect((await archive.report("review", { week: "2025-03-03" }))[0]).toMatchObject({ reference: null, ratio: null });
});

test("a week under way meets the same weekdays, and its budget has a pace", async () => {
  const archive = await sixWeeks({ weeklyBudget });
  setToday("2025-04-09T18:00:00Z");
  expect((await archive.report("review", { week }))[0]).toMatchObject({ value: 3 * 17_000, reference: 3 * 32_000 });
  await expect(archive.report("review", { week: "2025-04-14" })).rejects.toThrow("has not begun");
  const budgetAt = (time) => getBudget(archive.db, archive.settings, week, "UTC", Date.parse(time));
  expect(budgetAt("2025-04-10T12:00:00Z")).toMatchObject({ elapsed: 0.5, spent: 119_000, projected: 238_000 });
  expect(budgetAt("2025-04-07T10:00:00Z").projected).toBeNull();
});

test.each(["md", "csv"])("the %s file holds requests' text only when asked", async (format) => {
  const archive = await sixWeeks();
  expect(fileOf(archive, format, false)).not.toContain("secret");
  expect(fileOf(archive, format, true)).toContain("secret");
});

test("a request without its text is named by its project and time", async () => {
  const archive = await sixWeeks();
  expect(fileOf(archive, "md", false)).toContain("| shop, Apr 7, 2025, 9:00 AM |");
  expect((await archive.report("review")).find(({ turn }) => turn === "shop-35#1").name).toBe(
    "shop, Apr 7, 2025, 9:00 AM",
  );
});

test("opens with the cost and its causes, which add up in the currency shown", async () => {
  const archive = await sixWeeks({ currency: { code: "EUR", perDollar: 0.9 } });
  // A day costs $0.154 and then $0.098.
  expect(fileOf(archive, "md", false)).toContain(
    "The week of Apr 7, 2025 cost **€0.62** at API prices, for 7 requests. That is **€0.35 less** than the average of " +
      "the 4 weeks before (€0.97), because of smaller requests (-€0.35).",
  );
  expect(fileOf(archive, "md", false)).toMatch(/The largest move is .*: €0\.\d\d, against €0\.\d\d /);
});

test("a week of one conversation takes its advice from the 30 days that it ends", async () => {
  const none = { input: 0, output: 0 };
  const readLogs = ["03-24", "03-25", "03-26", "03-27", "04-08"].map((day) =>
    new Transcript({ session: day, start: `2025-${day}T09:00:00Z` })
      .user("Read the log.")
      .tool(toolUse("Bash", { command: "cat big.log" }), "x".repeat(240_000), { ...none, write: 10_000, read: 0 })
      .call({ ...none, write: 85_000, read: 10_000 }),
  );
  const archive = new TestArchive().write(...readLogs);
  const [{ saving }] = await archive.report("actions");
  expect(fileOf(archive, "md").replace(/\s/g, " ")).toContain(
    String.raw`**Stop reading one heavy file whole**, which would have saved up to **\$${saving.toFixed(2)}** over Mar 24 – Apr 8, 2025.`,
  );
});

test("a first week has no empty comparison, and says once that it gives no advice", async () => {
  const archive = new TestArchive().write(...workday(35, 5000));
  await archive.sync();
  const markdown = fileOf(archive, "md");
  expect(markdown).toContain("| Figure | This week |\n");
  expect(markdown.match(/too few conversations/g)).toHaveLength(1);
});

test.each([
  [30_000, true],
  [1000, false],
])("with one odd day of %d, saying that large requests pull the average up is %s", async (odd, isSaid) => {
  const archive = new TestArchive().write(...workdays(42, (index) => [index === 40 ? odd : 10_000]));
  await archive.sync();
  expect(fileOf(archive, "md").includes("pull the average above")).toBe(isSaid);
});

test("gives a change the verdict that Changes gives it, whatever the week", async () => {
  const archive = await sixWeeks({ changes: [{ day: "2025-03-09", label: "On a Sunday", metric: "launch" }] });
  const [{ verdict, ratio }] = await archive.report("changes");
  const rows = await archive.report("review", { week: "2025-03-03" });
  expect(rows.find(({ section }) => section === "verdict")).toMatchObject({ verdict, ratio });
  expect(verdict).toBe("lower");
});

test("users' text stays text in Markdown", async () => {
  expect(fileOf(await sixWeeks(), "md", true)).toContain(
    String.raw`| Ship \| \<b\>the secret\</b\> \!\[x\](http\://example.com) \# now | shop |`,
  );
  expect(escapeMarkdown("`a` *b* _c_ ~d~ &lt; \\ www.e.org f@g.org at 9:05")).toBe(
    "\\`a\\` \\*b\\* \\_c\\_ \\~d\\~ \\&lt; \\\\ www\\.e.org f\\@g.org at 9:05",
  );
});

const keeperOf = (archive, isDemo = false) => {
  const keep = weeklyReviewWriter(archive.db, { dataFolder: archive.data, givenZone: "UTC", isDemo });
  return async () => {
    await archive.sync();
    await keep(archive.settings);
  };
};

test("writes each finished week that has a call, once, in the settings' language", async () => {
  const archive = new TestArchive({ reportsFolder: "reviews", language: "fr" }).write(
    ...workday(7, 5000, { request }),
    ...workday(21, 5000),
  );
  const folder = join(archive.data, "reviews");
  const keep = keeperOf(archive);
  setToday("2025-03-30T23:00:00Z");
  await keep();
  expect(readdirSync(folder)).toEqual(["review-2025-03-10.csv", "review-2025-03-10.md"]);
  const path = join(folder, "review-2025-03-10.md");
  expect(readFileSync(path, "utf8")).toMatch(/^# Semaine du 10 mars 2025/);
  expect(readFileSync(path, "utf8")).not.toContain("secret");
  expect([folder, path].map((one) => statSync(one).mode & 0o077)).toEqual([0, 0]);

  writeFileSync(path, "My notes");
  vi.setSystemTime("2025-03-31T00:01:00Z");
  await keep();
  expect(readdirSync(folder)).toContain("review-2025-03-24.md");
  archive.write(...workday(0, 5000));
  await keep();
  expect(readdirSync(folder)).toHaveLength(6);
  expect(readFileSync(path, "utf8")).toBe("My notes");
});

test("the demo's files say what they are", async () => {
  const archive = new TestArchive({ reportsFolder: "reviews" }).write(...workday(0, 5000));
  await keeperOf(archive, true)();
  const folder = join(archive.data, "reviews");
  expect(readdirSync(folder)).toEqual(["demo-review-2025-03-03.csv", "demo-review-2025-03-03.md"]);
  expect(readFileSync(join(folder, "demo-review-2025-03-03.md"), "utf8")).toContain("made up");
});

test("a folder that cannot be written is reported once, and tried again later", async () => {
  const archive = new TestArchive({ reportsFolder: "taken/reviews" }).write(...workday(0, 5000));
  writeFileSync(join(archive.data, "taken"), "");
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  const keep = keeperOf(archive);
  setToday("2025-03-12T09:00:00Z");
  await keep();
  await keep();
  expect(logged.mock.calls).toEqual([[expect.stringMatching(/^Cannot write the weekly reviews to /)]]);

  rmSync(join(archive.data, "taken"));
  vi.setSystemTime("2025-03-12T10:00:00Z");
  await keep();
  expect(readdirSync(join(archive.data, "taken/reviews"))).toHaveLength(2);
});
