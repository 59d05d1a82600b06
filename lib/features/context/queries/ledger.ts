import type { Db } from "@/db/connection";
import { runs } from "@/db/schema/sessions";
import { ledger } from "@/db/schema/spend";
import { addSheet, type KindCharge, newSheet, readSheet, type Sheet } from "@/lib/analysis/ledger/kinds";
import { getCalendar } from "@/lib/query/calendar";
import type { Filter } from "@/lib/query/filter";
import { rowsWithin } from "@/lib/query/scope";
import { compareText, getOrCreate } from "@/lib/util/collections";
import type { Day } from "@/lib/util/days";

/** What the calls under a filter were charged for each kind. The kinds add up to the metered total. */
export function getLedger(db: Db, filter: Filter): KindCharge[] {
  const total = newSheet();
  const rows = db.select({ sheet: ledger.sheet }).from(runs).crossJoin(ledger).where(rowsWithin(ledger, filter)).all();
  for (const { sheet } of rows) addSheet(total, sheet);
  return readSheet(total);
}

export interface WeeklyLedger {
  total: KindCharge[];
  /** In order, without the idle ones. */
  weeks: Map<Day, KindCharge[]>;
}

export function getWeeklyLedger(db: Db, filter: Filter): WeeklyLedger {
  const week = getCalendar(db, filter).week(ledger.at);
  const rows = db.select({ week, sheet: ledger.sheet }).from(runs).crossJoin(ledger).where(rowsWithin(ledger, filter));
  const sheets = new Map<Day, Sheet>();
  for (const row of rows.all()) addSheet(getOrCreate(sheets, row.week, newSheet), row.sheet);
  const total = newSheet();
  for (const sheet of sheets.values()) addSheet(total, sheet);
  const weeks = [...sheets]
    .sort(([a], [b]) => compareText(a, b))
    .map(([monday, sheet]) => [monday, readSheet(sheet)] as const);
  return { total: readSheet(total), weeks: new Map(weeks) };
}
