import { and, gt, max, min, type SQL } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { edits } from "@/db/schema/branches";
import { runs } from "@/db/schema/sessions";
import { spend } from "@/db/schema/spend";
import { cachedByDay } from "@/lib/query/cache/by-day";
import { getCalendar } from "@/lib/query/calendar";
import type { Filter } from "@/lib/query/filter";
import { among, rowsWithin } from "@/lib/query/scope";
import { total, usageTotals } from "@/lib/query/sums";
import { NO_EDITS, type Stretch } from "../work";

type Table = typeof spend | typeof edits;

function readStretches(db: Db, filter: Filter, where: SQL | undefined, areShort: boolean): Stretch[] {
  const calendar = getCalendar(db, filter);
  const keysIn = (table: Table) => ({
    day: calendar.day(table.at),
    session: runs.session,
    branch: table.branch,
    ...(areShort && { at: table.at, turn: table.turn }),
  });
  const changed = db
    .select({
      keys: keysIn(edits),
      sums: {
        commits: total(edits.commits),
        linesAdded: total(edits.linesAdded),
        linesRemoved: total(edits.linesRemoved),
      },
    })
    .from(runs)
    .crossJoin(edits)
    .where(and(where, rowsWithin(edits, filter)))
    .groupBy(...Object.values(keysIn(edits)))
    .all();
  const editsAt = new Map(changed.map(({ keys, sums }) => [JSON.stringify(keys), sums]));
  return db
    .select({
      keys: keysIn(spend),
      project: runs.project,
      first: { at: min(spend.at).mapWith(Number), turn: min(spend.turn).mapWith(Number) },
      last: { at: max(spend.at).mapWith(Number), turn: max(spend.turn).mapWith(Number) },
      ...usageTotals(spend),
    })
    .from(runs)
    .crossJoin(spend)
    .where(and(where, rowsWithin(spend, filter), gt(spend.calls, 0)))
    .groupBy(...Object.values(keysIn(spend)))
    .all()
    .map(({ keys, ...spent }) => Object.assign(spent, keys, editsAt.get(JSON.stringify(keys)) ?? NO_EDITS));
}

/** What each session did on each branch, each day. */
export const getStretches = cachedByDay((db, days) => readStretches(db, days, undefined, false));

/** These sessions' stretches, cut as finely as spend is stored: each has one slot of time and one turn. */
export function getShortStretches(db: Db, filter: Filter, sessions: ReadonlySet<string>): Stretch[] {
  return readStretches(db, filter, among(runs.session, sessions), true);
}
