import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { filteredColumns } from "./columns";

/** What a run committed and changed in one slot of time, in one turn. Each row has one in `spend` with the same keys. */
export const edits = sqliteTable(
  "edits",
  {
    ...filteredColumns(),
    turn: integer().notNull(),
    commits: integer().notNull(),
    linesAdded: integer().notNull(),
    linesRemoved: integer().notNull(),
  },
  (table) => [index("edits_run").on(table.runId)],
);

/** The call at which a run opened a pull request, or first named it. */
export const pullRequests = sqliteTable(
  "pull_requests",
  { ...filteredColumns(), turn: integer().notNull(), url: text().notNull() },
  (table) => [index("pull_requests_run").on(table.runId)],
);
