import { sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs } from "@/db/schema/sessions";
import { ledger } from "@/db/schema/spend";
import { addSheet, type KindCharge, newSheet, readSheet, type Sheet } from "@/lib/analysis/ledger-kinds";
import { getOrCreate } from "@/lib/collections";
import type { Filter } from "@/lib/filter";
import { type Day, dayFromNumber } from "@/lib/time/days";
import { getCalendar } from "../calendar";
import { rowsWithin } from "../scope";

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
  // As a number: writing out a date for every row would take longer than the rest.
  const week = sql<number>`${getCalendar(db, filter).week(ledger.at)}`;
  const rows = db.select({ week, sheet: ledger.sheet }).from(runs).crossJoin(ledger).where(rowsWithin(ledger, filter));
  const sheets = new Map<number, Sheet>();
  for (const row of rows.all()) addSheet(getOrCreate(sheets, row.week, newSheet), row.sheet);
  const total = newSheet();
  for (const sheet of sheets.values()) addSheet(total, sheet);
  const weeks = [...sheets]
    .sort(([a], [b]) => a - b)
    .map(([monday, sheet]) => [dayFromNumber(monday), readSheet(sheet)] as const);
  return { total: readSheet(total), weeks: new Map(weeks) };
}
