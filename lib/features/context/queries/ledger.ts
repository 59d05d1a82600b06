import type { SQL } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { ledger } from "@/db/schema/spend";
import { addSheet, type KindCharge, newSheet, readSheet, type Sheet } from "@/lib/analysis/ledger/kinds";
import { getCalendar } from "@/lib/query/calendar";
import type { Filter } from "@/lib/query/filter";
import { packedRows } from "@/lib/query/packed";
import { rowsWithin } from "@/lib/query/scope";
import { getOrCreate } from "@/lib/util/collections";
import { type Day, dayFromNumber } from "@/lib/util/days";

function sheetsWithin<Keys extends unknown[]>(db: Db, filter: Filter, ...keys: SQL[]): Iterable<[Sheet, Keys]> {
  return packedRows(db, filter, { table: ledger, where: rowsWithin(ledger, filter), packed: ledger.sheet, keys });
}

/** What the calls under a filter were charged for each kind. The kinds add up to the metered total. */
export function getLedger(db: Db, filter: Filter): KindCharge[] {
  const total = newSheet();
  for (const [sheet] of sheetsWithin(db, filter)) addSheet(total, sheet);
  return readSheet(total);
}

export interface WeeklyLedger {
  total: KindCharge[];
  /** In order, without the idle ones. */
  weeks: Map<Day, KindCharge[]>;
}

export function getWeeklyLedger(db: Db, filter: Filter): WeeklyLedger {
  const week = getCalendar(db, filter).week(ledger.at);
  const sheets = new Map<number, Sheet>();
  for (const [sheet, [monday]] of sheetsWithin<[number]>(db, filter, week)) {
    addSheet(getOrCreate(sheets, monday, newSheet), sheet);
  }
  const total = newSheet();
  for (const sheet of sheets.values()) addSheet(total, sheet);
  const weeks = [...sheets]
    .sort(([a], [b]) => a - b)
    .map(([monday, sheet]) => [dayFromNumber(monday), readSheet(sheet)] as const);
  return { total: readSheet(total), weeks: new Map(weeks) };
}
