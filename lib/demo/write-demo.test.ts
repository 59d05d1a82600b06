import { mkdtempSync, readdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { sumBy } from "@/lib/util/collections";
import { writeDemo } from "./write-demo";

const scratch = () => mkdtempSync(join(homedir(), "demo-"));

function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), "utf8")]));
}

afterEach(() => vi.useRealTimers());

test("tells the story: smaller launches, more requests, the same bill", () => {
  const { weekly, totals, sessions, milestones } = writeDemo(scratch(), { lastDay: "2026-06-28" });
  const [before, after] = [[0, 1, 2, 4, 5].map((week) => weekly[week]), weekly.slice(6)];
  const mean = (weeks, column) => sumBy(weeks, (week) => week[column]) / weeks.length;

  expect(weekly).toHaveLength(10);
  expect(after[0].week).toBe(milestones.boundedBriefs);
  expect(mean(before, "median_launch_billable") / 247_000).toBeCloseTo(1, 0.7);
  expect(mean(after, "median_launch_billable") / 111_000).toBeCloseTo(1, 0.7);
  expect(mean(after, "requests") / mean(before, "requests")).toBeCloseTo(1.69, 0.7);
  // A job that only begins in the last two weeks is no part of that story.
  const newJob = sessions.filter(({ title }) => title.startsWith("Price watch"));
  const ofNewJob = sumBy(newJob, ({ billable }) => billable) / after.length;
  expect((mean(after, "billable") - ofNewJob) / mean(before, "billable")).toBeCloseTo(1.05, 0.7);
  expect(totals.cache_read / totals.raw).toBeCloseTo(0.96, 2);
  expect(new Set(sessions.map((session) => session.project)).size).toBe(8);
  expect(sessions.find((session) => session.project === "market-watch" && session.launches > 4).launches).toBe(14);
});

test("a seed gives the same bytes, and another seed shares no file with it", () => {
  const [first, again, other] = [1, 1, 2].map((seed) => {
    const folder = scratch();
    writeDemo(folder, { seed, lastDay: "2026-06-26", days: 1, scale: 0.3 });
    return filesIn(folder);
  });
  expect(again).toEqual(first);
  expect(Object.keys(other).filter((path) => path in first)).toEqual([]);
});

test.each(["2026-06-25T00:01:00Z", "2026-06-25T12:00:00Z"])("at %s, writes up to the last hour and no later", (now) => {
  vi.useFakeTimers({ now: new Date(now), toFake: ["Date"] });
  const folder = scratch();
  writeDemo(folder, { days: 1, zone: "Asia/Kolkata" });
  const times = Object.values(filesIn(folder)).flatMap((text) => text.match(/(?<="timestamp":")[^"]+/g) ?? []);
  const latest = Date.parse(times.sort().at(-1));
  expect(latest).toBeLessThan(Date.now());
  expect(latest).toBeGreaterThan(Date.now() - 3_600_000);
});
