import { index, integer, real, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { filteredColumns } from "./columns";

/** Each reading that a client gave of how much of a plan's window was used. */
export const quotas = sqliteTable(
  "quotas",
  {
    ...filteredColumns(),
    name: text().notNull(),
    windowMinutes: integer().notNull(),
    usedPercent: real().notNull(),
    resetsAt: integer(),
  },
  (table) => [index("quotas_run").on(table.runId), index("quotas_at").on(table.at)],
);
