import { blob, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

/** A run's calls in the form that a replay reads: a tenth of the work of analysing its facts again. */
export const traces = sqliteTable("traces", {
  runId: integer().primaryKey(),
  at: integer().notNull(),
  names: text({ mode: "json" }).$type<string[]>().notNull(),
  numbers: blob({ mode: "buffer" }).notNull(),
});
