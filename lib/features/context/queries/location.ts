import { sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { runs, sessions } from "@/db/schema/sessions";
import type { RunRole } from "@/lib/analysis/session-types";

/** Where in the archive something happened: enough to name it and to open it. */
export interface TurnLocation {
  at: number;
  session: string;
  title: string;
  project: string;
  agent: string;
  role: RunRole;
  runId: number;
  /** 0 before a session's first turn, and for a whole run. */
  turn: number;
}

export const RUN_LOCATION = {
  session: runs.session,
  title: sql<string>`(SELECT ${sessions.title} FROM ${sessions} WHERE ${sessions}.id = ${runs}.session)`,
  project: runs.project,
  agent: runs.agent,
  role: runs.role,
  runId: runs.id,
};

type TableWithTurn = { at: SQLiteColumn; turn: SQLiteColumn };

export function locationColumns<Table extends TableWithTurn>(
  table: Table,
): typeof RUN_LOCATION & Pick<Table, "at" | "turn"> {
  return { ...RUN_LOCATION, at: table.at, turn: table.turn };
}
