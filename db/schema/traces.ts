import { blob, index, integer, sqliteTable } from "drizzle-orm/sqlite-core";

/** A run's calls, in the form that a replay reads: a tenth of the work of analysing them. */
export const traces = sqliteTable(
  "traces",
  { runId: integer().notNull(), at: integer().notNull(), packed: blob({ mode: "buffer" }).notNull() },
  (table) => [index("traces_run").on(table.runId)],
);
