import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { TurnOrigin } from "@/lib/analysis/session-types";
import type { RunState } from "@/lib/features/now/run-state";
import { filteredColumns, float32s, usageColumns } from "./columns";

/** Where each session stands: one row, however long it is. It hangs on the main run. */
export const standings = sqliteTable(
  "standings",
  {
    ...filteredColumns(),
    /** The latest thing that any of its runs did. */
    activeAt: integer().notNull(),
    lastCallAt: integer(),
    /** The turn under way, or the last one. */
    turn: integer().notNull(),
    origin: text().$type<TurnOrigin>().notNull(),
    request: text().notNull(),
    /** Of the whole session. */
    ...usageColumns(),
    /** See lib/features/now/pace.ts. */
    recentCosts: float32s().notNull(),
    main: text({ mode: "json" }).$type<RunState>().notNull(),
    /** The sub-agents that had not finished. */
    agents: text({ mode: "json" }).$type<RunState[]>().notNull(),
  },
  (table) => [index("standings_run").on(table.runId), index("standings_active").on(table.activeAt)],
);
