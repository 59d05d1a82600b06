import { sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { runs, sessions } from "@/db/schema/sessions";
import type { RunRole } from "@/lib/analysis/session-types";

/** Where in the archive something happened: enough to name it and to open it. */
export interface Place {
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

export const RUN_PLACE = {
  session: runs.session,
  title: sql<string>`(SELECT ${sessions.title} FROM ${sessions} WHERE ${sessions}.id = ${runs}.session)`,
  project: runs.project,
  agent: runs.agent,
  role: runs.role,
  runId: runs.id,
};

type PlacedTable = { at: SQLiteColumn; turn: SQLiteColumn };

export function placeColumns<Table extends PlacedTable>(table: Table): typeof RUN_PLACE & Pick<Table, "at" | "turn"> {
  return { ...RUN_PLACE, at: table.at, turn: table.turn };
}
