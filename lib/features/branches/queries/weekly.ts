import type { Db } from "@/db/connection";
import { type Unit, wholeAmount } from "@/lib/facts/usage";
import type { Filter } from "@/lib/query/filter";
import { compareText, groupBy, quartiles } from "@/lib/util/collections";
import { type Day, weekOf } from "@/lib/util/days";
import { dayAt } from "@/lib/util/zones";
import { getWholePullRequests } from "./pull-requests";

export interface PullRequestSize {
  /** When and where it was opened. */
  day: Day;
  session: string;
  size: number;
}

/** In cost, one that holds an unpriced call is left out: as $0 it would pull a median down. */
export function getPullRequestSizes(db: Db, filter: Filter, unit: Unit): PullRequestSize[] {
  return getWholePullRequests(db, filter).flatMap((row) => {
    const [{ at, session }, size] = [row.opening, wholeAmount(unit, row)];
    return size ? [{ day: dayAt(at, filter.zone), session, size }] : [];
  });
}

export type PullRequestWeek = ReturnType<typeof quartiles> & { week: Day; count: number };

export function byWeek(sizes: readonly PullRequestSize[]): PullRequestWeek[] {
  return [...groupBy(sizes, ({ day }) => weekOf(day))]
    .sort(([a], [b]) => compareText(a, b))
    .map(([week, own]) => ({ week, count: own.length, ...quartiles(own.map(({ size }) => size)) }));
}
