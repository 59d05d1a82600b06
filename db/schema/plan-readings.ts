import { integer, primaryKey, real, sqliteTable, text } from "drizzle-orm/sqlite-core";

/** What Claude Code told the status line of its plan. No transcript holds these, so they cannot be derived again. */
export const planReadings = sqliteTable(
  "plan_readings",
  {
    at: integer().notNull(),
    session: text().notNull(),
    name: text().notNull(),
    windowMinutes: integer().notNull(),
    usedPercent: real().notNull(),
    resetsAt: integer(),
  },
  (table) => [primaryKey({ columns: [table.at, table.session, table.name] })],
);
