import { index, integer, real, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { EventKind } from "@/lib/facts/types";
import { filteredColumns, float64s, usageColumns } from "./columns";

/** What a run spent and did in one slot of time, on one model, in one turn. */
export const spend = sqliteTable(
  "spend",
  {
    ...filteredColumns(),
    turn: integer().notNull().default(0),
    scripted: integer({ mode: "boolean" }).notNull(),
    /** The time of its latest call, or 0. */
    lastCallAt: integer().notNull().default(0),
    ...usageColumns(),
    /** The output's cost is what these leave of `cost`. */
    inputCost: real().notNull(),
    write5mCost: real("write_5m_cost").notNull(),
    write1hCost: real("write_1h_cost").notNull(),
    readCost: real().notNull(),
    requests: integer().notNull(),
    scriptedRequests: integer().notNull(),
    launches: integer().notNull(),
    compactions: integer().notNull(),
    hookBlocks: integer().notNull(),
  },
  (table) => [index("spend_run").on(table.runId)],
);

/** What a client's own meter counted beyond a session's calls, by model. It hangs on the main run. */
export const unwritten = sqliteTable("unwritten", { ...filteredColumns(), ...usageColumns() }, (table) => [
  index("unwritten_run").on(table.runId),
]);

/** The ledger's charges to every kind in one slot. As one sheet, they cost a tenth of the rows. */
export const ledger = sqliteTable("ledger", { ...filteredColumns(), sheet: float64s().notNull() }, (table) => [
  index("ledger_run").on(table.runId),
]);

/** Repositories beside the session's own in which its tools worked. */
export const touches = sqliteTable("touches", { ...filteredColumns(), directory: text().notNull() }, (table) => [
  index("touches_run").on(table.runId),
]);

/** Ask for a kind with `.from(events).crossJoin(runs)`: from `runs`, SQLite walks all of that kind for each run. */
export const events = sqliteTable(
  "events",
  { ...filteredColumns(), kind: text().$type<EventKind>().notNull(), detail: text() },
  (table) => [index("events_run").on(table.runId), index("events_kind").on(table.kind, table.at)],
);
