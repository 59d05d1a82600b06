import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

/** What has been raised. Unlike the derived tables it is never rebuilt: it is what keeps an alert from coming twice. */
export const alerts = sqliteTable(
  "alerts",
  {
    /** Names its cause, so that every process that finds it finds the same row. */
    id: text().primaryKey(),
    kind: text().notNull(),
    session: text(),
    turn: integer(),
    /** The sub-agent, if it is about one. */
    run: integer(),
    /** What its kind words it from. It holds no request, command or path. */
    figures: text({ mode: "json" }).notNull(),
    since: integer().notNull(),
    /** It lapses then, even if no process is left to close it. */
    openUntil: integer().notNull(),
    isClosed: integer({ mode: "boolean" }).notNull().default(false),
    /** Kept off the top of the pages. */
    isDismissed: integer({ mode: "boolean" }).notNull().default(false),
    /** When the webhook may next be tried. Null once it has taken the alert. */
    sendAt: integer(),
    sendTries: integer().notNull().default(0),
    sendFault: text(),
  },
  (table) => [index("alerts_open_until").on(table.openUntil), index("alerts_closed").on(table.isClosed)],
);
