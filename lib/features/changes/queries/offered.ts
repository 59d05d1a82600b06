import { and, eq } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs } from "@/db/schema/sessions";
import { getDaySpend } from "@/lib/query/cache/day-spend";
import { getCalendar } from "@/lib/query/calendar";
import { type Filter, widenTo } from "@/lib/query/filter";
import { runsStartedWithin } from "@/lib/query/scope";
import { compareText, groupBy, maxBy, median, sumBy } from "@/lib/util/collections";
import type { Day } from "@/lib/util/days";
import { type DailySeries, jumpsOf, type Shift, switchesOf } from "../analysis/shifts";

/** A change that the transcripts show by themselves. */
export type Offered = { client: string; project: string | null } & (
  | ({ kind: "model" | "version" } & Shift<string>)
  | ({ kind: "prefix" } & Shift<number>)
);

function daily<Row extends { day: Day }, Value>(rows: Row[], valueOn: (rows: Row[]) => Value): DailySeries<Value> {
  return Array.from(
    groupBy(rows, (row) => row.day),
    ([day, own]) => ({ day, value: valueOn(own) }),
  );
}

function getSwitches(db: Db, filter: Filter): Offered[] {
  const rows = getDaySpend(db, filter).filter(({ role, calls }) => role === "main" && calls > 0);
  return [...groupBy(rows, (row) => row.client)].flatMap(([client, own]) =>
    (["model", "version"] as const).flatMap((kind) => {
      const key = kind === "model" ? "model" : "clientVersion";
      const leaderOf = (some: typeof rows): string =>
        maxBy(
          groupBy(some, (row) => row[key]),
          ([, parts]) => sumBy(parts, (part) => part.calls),
        )?.[0] ?? "";
      const leaders = daily(
        own.filter((row) => row[key]),
        leaderOf,
      );
      return switchesOf(leaders).map((shift) => ({ kind, client, project: null, ...shift }));
    }),
  );
}

function getPrefixJumps(db: Db, filter: Filter): Offered[] {
  const { at, client, project, prefix } = runs;
  const rows = db
    .select({ day: getCalendar(db, filter).day(at), client, project, prefix })
    .from(runs)
    .where(and(runsStartedWithin(filter), eq(runs.role, "main")))
    .orderBy(at)
    .all()
    .filter((run) => run.prefix > 0);
  return [...groupBy(rows, (run) => `${run.client}\n${run.project}`).values()].flatMap((own) => {
    const { client, project } = own[0] as (typeof rows)[number];
    const sizes = daily(own, (some) => median(some.map((run) => run.prefix)) ?? 0);
    return jumpsOf(sizes).map((shift) => ({ kind: "prefix" as const, client, project, ...shift }));
  });
}

/** From main conversations only, since sub-agents' models and prefixes follow the work. Latest first. */
export function getOfferedChanges(db: Db, filter: Filter): Offered[] {
  const main = widenTo("session", filter);
  return [...getSwitches(db, main), ...getPrefixJumps(db, main)].sort((a, b) => compareText(b.day, a.day));
}
