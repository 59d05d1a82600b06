import { utimesSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { filterParams, parseFilter } from "@/lib/query/filter";
import { FORMATS, render, renderInParts } from "@/lib/query/report-formats";
import { ROWS_ALIGNED } from "@/lib/query/text-table";
import { DAY_MS, weekOf } from "@/lib/util/days";
import { archiveOf } from "@/test/archive";
import { Transcript } from "@/test/claude-lines";

const callsAt = (...times) =>
  times.map((start, index) => new Transcript({ session: `s${index}`, start }).user("Go.").call());
const column = (rows, key, value) => rows.map((row) => [row[key], row[value]]);

describe("days and weeks", () => {
  test("follow the zone asked for, from one archive", async () => {
    const archive = archiveOf(...callsAt("2026-10-04T18:20:00Z", "2026-10-04T22:30:00Z"));
    const weeks = async (tz) => column(await archive.report("weekly", { tz }), "week", "calls");
    expect(await weeks("UTC")).toEqual([["2026-09-28", 2]]);
    expect(await weeks("Europe/Paris")).toEqual([
      ["2026-09-28", 1],
      ["2026-10-05", 1],
    ]);
    expect(await weeks("Asia/Kathmandu")).toEqual([["2026-10-05", 2]]);
  });

  test("agree with Intl in any zone, across changes of offset", async () => {
    const times = fc.sample(fc.integer({ min: Date.parse("2026-03-01"), max: Date.parse("2026-11-10") }), {
      seed: 1,
      numRuns: 150,
    });
    const edges = ["2026-03-28T22:59:00Z", "2026-03-29T22:00:00Z", "2026-10-25T22:59:00Z", "2026-09-06T04:00:00Z"];
    const transcripts = callsAt(...edges, ...times.map((at) => new Date(at).toISOString()));
    const archive = archiveOf(...transcripts);
    for (const tz of ["Europe/Paris", "America/Santiago", "Pacific/Chatham", "America/St_Johns", "Africa/Casablanca"]) {
      const expected = transcripts.map(({ at }) => new Date(at).toLocaleDateString("sv", { timeZone: tz })).sort();
      const daily = await archive.report("daily", { tz });
      expect(daily.flatMap(({ day, calls }) => Array(calls).fill(day))).toEqual(expected);
      for (const day of ["2026-03-29", "2026-09-06", "2026-10-25"]) {
        expect((await archive.totals({ tz, from: day, to: day })).calls).toBe(
          expected.filter((one) => one === day).length,
        );
      }
    }
  });

  test("keep idle ones, and mark those that the filter cuts", async () => {
    const archive = archiveOf(...callsAt("2026-10-06T09:00:00Z", "2026-10-20T09:00:00Z"));
    const rows = await archive.report("weekly", { from: "2026-10-06", to: "2026-10-25" });
    expect(rows).toMatchObject([
      { week: "2026-10-05", partial: true, days: 1 },
      { week: "2026-10-12", partial: false, calls: 0, median_launch_billable: null },
      { week: "2026-10-19", partial: false },
    ]);
  });

  test("add up to months, which follow the zone and have their own medians", async () => {
    const launch = (start, output) =>
      new Transcript({ session: start, start }).subagent(`a${output}`).user("Go.").call({ output });
    const archive = archiveOf(
      launch("2024-01-31T23:30:00Z", 100),
      launch("2024-02-05T09:00:00Z", 200),
      launch("2024-02-29T09:00:00Z", 900),
      launch("2024-04-02T09:00:00Z", 400),
    );
    const sizes = Object.fromEntries(column(await archive.report("run-sizes"), "output", "size_billable"));
    const rows = await archive.report("monthly", { tz: "Europe/Paris", to: "2024-04-29" });
    expect(rows).toMatchObject([
      { month: "2024-02", output: 1200, days: 3, partial: false, median_launch_billable: sizes[200] },
      { month: "2024-03", output: 0, days: 0, partial: false, median_launch_billable: null },
      { month: "2024-04", output: 400, days: 1, partial: true, median_launch_billable: sizes[400] },
    ]);
    expect((await archive.report("monthly", { tz: "UTC" }))[0]).toMatchObject({ month: "2024-01", output: 100 });
    expect(Object.keys(rows[0]).slice(1)).toEqual(Object.keys((await archive.report("weekly"))[0]).slice(1));
  });

  test.each([
    [30, true],
    [90, false],
    [16, false],
  ])("with an oldest file of %i days, the first week is thinned: %s", async (age, partial) => {
    const then = new Date(Date.now() - age * DAY_MS);
    const transcripts = callsAt(then.toISOString(), new Date(Date.now() - 60_000).toISOString());
    const archive = archiveOf(...transcripts);
    utimesSync(archive.pathOf(transcripts[0].path), then, then);
    const weeks = await archive.report("weekly");
    expect([weeks[0].partial, weeks[1].partial]).toEqual([partial, false]);
  });

  test("a thinned source makes weeks partial only where it is a material part of the view", async () => {
    const daysAgo = (days) => new Date(Date.now() - days * DAY_MS);
    const archive = archiveOf(
      ...callsAt(...Array.from({ length: 20 }, (_, week) => daysAgo(7 * week + 1).toISOString())),
    );
    const laptop = archiveOf(
      new Transcript({ session: "laptop", start: daysAgo(29).toISOString() }).user("Go.").call(),
    );
    utimesSync(laptop.pathOf(new Transcript({ session: "laptop" }).path), daysAgo(29), daysAgo(29));
    archive.sources.push({ name: "laptop", folder: laptop.source, isNamed: true });
    const from = weekOf(daysAgo(50).toISOString().slice(0, 10));
    expect((await archive.report("weekly")).slice(0, -2).filter(({ partial }) => partial)).toEqual([]);
    expect((await archive.report("weekly", { from, "source-name": "laptop" }))[0].partial).toBe(true);
  });

  test("old transcripts that were copied a month ago are not thinned", async () => {
    const copiedAt = new Date(Date.now() - 30 * DAY_MS);
    const transcripts = callsAt(new Date(Date.now() - 200 * DAY_MS).toISOString());
    const archive = archiveOf(...transcripts);
    utimesSync(archive.pathOf(transcripts[0].path), copiedAt, copiedAt);
    expect(await archive.report("weekly")).toMatchObject([{ partial: false }]);
  });

  test("a run falls whole on its first day, and its tokens on their own", async () => {
    const agent = new Transcript({ start: "2026-10-04T23:50:00Z" }).subagent("a1").user("Go.").call().wait(20).call();
    const archive = archiveOf(agent);
    expect(column(await archive.report("weekly-agents"), "week", "calls")).toEqual([["2026-09-28", 2]]);
    expect(column(await archive.report("daily-agents"), "day", "calls")).toEqual([
      ["2026-10-04", 1],
      ["2026-10-05", 1],
    ]);
  });
});

test("medians are exact and quartiles interpolate", async () => {
  const agents = [100, 200, 400, 901].map((output) =>
    new Transcript().subagent(`a${output}`).user("Go.").call({ input: 0, write: 0, output }),
  );
  expect(await archiveOf(...agents).report("weekly-agents")).toMatchObject([
    { runs: 4, median_billable: 300, p25_billable: 175, p75_billable: 525.25 },
  ]);
});

test("a filter survives its trip through a URL", () => {
  const names = fc.array(fc.string({ unit: "grapheme", minLength: 1 }), { maxLength: 3 });
  const filters = fc.record({
    project: names,
    agent: names,
    model: names,
    branch: names,
    client: names,
    source: names,
  });
  fc.assert(
    fc.property(filters, (dimensions) => {
      const filter = { ...parseFilter(new URLSearchParams(), "UTC"), ...dimensions, from: "2026-01-31" };
      expect(parseFilter(new URLSearchParams(String(filterParams(filter))), "UTC")).toEqual(filter);
    }),
    { seed: 1 },
  );
});

describe("forms", () => {
  const table = {
    columns: ["title", "cost_usd", "partial", "median"],
    rows: [
      ['=HYPERLINK("x"), é; 1.5', -1.5, true, null],
      [" @sum\u001b[2J", 0.0000004, false, 3],
    ],
  };

  test("CSV quotes what it must, and keeps formulas as text and numbers as numbers", () => {
    expect(render(table, "csv")).toBe(
      `title,cost_usd,partial,median\r\n"'=HYPERLINK(""x""), é; 1.5",-1.5,true,\r\n'@sum [2J,0.0000004,false,3\r\n`,
    );
  });

  test("the French form has a byte order mark, semicolons and decimal commas", () => {
    expect(render(table, "csv-fr").split("\r\n").slice(0, 2)).toEqual([
      "\ufefftitle;cost_usd;partial;median",
      `"'=HYPERLINK(""x""), é; 1.5";-1,5;true;`,
    ]);
  });

  test("a table's columns line up under wide and combining characters", () => {
    const rows = [
      ["修复登录", 1],
      ["e\u0301te\u0301", 2],
      ["🙂", 3],
    ];
    expect(render({ columns: ["title", "n"], rows }, "table")).toBe(
      "title     n\n修复登录  1\ne\u0301te\u0301       2\n🙂        3\n",
    );
  });

  test.each([0, 500, 1001])("the parts of %i rows make one file", (length) => {
    const long = { columns: ["n"], rows: Array.from({ length }, (_, n) => [n]) };
    expect(JSON.parse(render(long, "json"))).toEqual(long.rows.map(([n]) => ({ n })));
    expect(render(long, "csv-fr")).toBe(`${["\ufeffn", ...long.rows].join("\r\n")}\r\n`);
  });

  test.each(FORMATS)("the first parts in the form %s are written before the last rows are read", (format) => {
    const rows = Array.from({ length: 3 * ROWS_ALIGNED }, (_, n) => [n]).values();
    const [first, second] = renderInParts({ columns: ["n"], rows }, format);
    expect(first + second).toContain("499");
    expect([...rows].length).toBeGreaterThanOrEqual(ROWS_ALIGNED);
  });

  test("no escape sequence reaches a terminal", () => {
    expect(render(table, "table")).not.toContain("\u001b");
  });
});
