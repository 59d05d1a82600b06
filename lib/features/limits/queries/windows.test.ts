import { expect, test } from "vitest";
import { planReadings } from "@/db/schema/plan-readings";
import { archiveOf } from "@/test/archive";
import { Transcript } from "@/test/claude-lines";
import { getPercentWorth, getWeeklyAllowance } from "./percent-worth";
import { getWindowUse } from "./window-use";
import { getPlanWindows } from "./windows";

const at = (time) => Date.parse(`2026-10-05T${time}:00Z`);
const FIVE_HOURS = { name: "five_hour", windowMinutes: 300, resetsAt: at("15:00") };
const WEEK = { name: "seven_day", windowMinutes: 10_080, resetsAt: at("09:00") + 7 * 86_400_000 };

/** Sonnet's output costs $15 a million tokens. */
function spending(session, time, dollars, { model = undefined, ...envelope } = {}) {
  const counts = { input: 0, write: 0, read: 0, output: (dollars / 15) * 1e6 };
  return new Transcript({ session, start: new Date(at(time)).toISOString(), ...envelope }).call({ model, ...counts });
}

async function archiveWith(window, readings, ...transcripts) {
  const archive = archiveOf(spending("seen", "08:00", 3), ...transcripts);
  await archive.sync();
  const rows = Object.entries(readings).map(([time, usedPercent]) => ({
    at: at(time),
    usedPercent,
    session: "seen",
    ...window,
  }));
  archive.db.insert(planReadings).values(rows).run();
  return archive;
}

test.each([
  ["goes by the latest hour", FIVE_HOURS, { "10:10": 5, "10:50": 10, "11:55": 55 }, "12:00", at("13:00")],
  ["lasts if it resets first", FIVE_HOURS, { "10:50": 10, "11:55": 20 }, "12:00", null],
  ["lasts once work has stopped", FIVE_HOURS, { "10:10": 5, "10:50": 95 }, "12:00", null],
  ["goes by its average with one reading", FIVE_HOURS, { "12:00": 50 }, "12:00", at("14:00")],
  ["goes by readings that began late", FIVE_HOURS, { "11:30": 10, "11:59": 40 }, "12:00", at("13:00")],
  ["is not judged by its first call", FIVE_HOURS, { "10:01": 3 }, "10:01", null],
  ["is full since it reached 100%", FIVE_HOURS, { "11:00": 100, "11:30": 102 }, "12:00", at("11:00")],
  ["of a week is not judged by a morning", WEEK, { "09:10": 1, "11:55": 9 }, "12:00", null],
])("a window %s", async (_, window, readings, now, fullAt) => {
  const { db } = await archiveWith(window, readings);
  expect(getPlanWindows(db, at(now))).toMatchObject([{ source: "test", fullAt }]);
});

test("a window's percentage is shared out among those who spent since it began", async () => {
  const blog = { cwd: "/home/ana/blog" };
  const spent = [
    spending("a", "10:20", 3),
    spending("b", "11:00", 3),
    spending("c", "11:10", 4.5, blog),
    spending("d", "11:20", 4.5, blog),
  ];
  const archive = await archiveWith(FIVE_HOURS, { "11:30": 50 }, ...spent);
  const [window] = getPlanWindows(archive.db, at("12:00"));
  const use = getWindowUse({ ...archive, filter: archive.filter({ project: "shop" }) }, window, at("12:00"));
  const parts = (rows, key) => rows.map((row) => `${row[key]} ${row.percent.toFixed(0)}`);
  expect(parts(use.projects, "project")).toEqual(["blog 30", "shop 20"]);
  expect(parts(use.sessions, "id")).toEqual(["c 15", "d 15", "a 10", "b 10"]);
});

test("one percent is worth the spend between two readings, up to a full window", async () => {
  const spent = [
    spending("first", "10:05", 30),
    spending("a", "10:20", 6),
    spending("b", "11:00", 9),
    spending("credits", "11:40", 90),
  ];
  const archive = await archiveWith(WEEK, { "10:06": 60, "10:21": 72, "11:01": 90, "11:41": 100 }, ...spent);
  const [window] = getPlanWindows(archive.db, at("12:00"));
  expect(getPercentWorth(archive.db, window, at("12:00"), "cost")).toMatchObject({
    amount: expect.closeTo(0.5),
    periods: 1,
  });
  expect(getWeeklyAllowance(archive.db, archive.filter(), at("12:00"), "cost")).toEqual({
    lowest: expect.closeTo(50),
    highest: expect.closeTo(50),
  });
});

test.each([
  ["too small a rise", 9, [spending("a", "10:20", 6)]],
  ["a rise without calls", 30, []],
  ["an unpriced call", 30, [spending("a", "10:20", 6), spending("b", "10:20", 6, { model: "unheard-of" })]],
])("%s gives no estimate", async (_, percent, spent) => {
  const archive = await archiveWith(WEEK, { "10:06": 0, "10:21": percent }, ...spent);
  expect(getWeeklyAllowance(archive.db, archive.filter(), at("12:00"), "cost")).toBeNull();
});
