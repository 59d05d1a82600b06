import { sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { runs, sessions } from "@/db/schema/sessions";

/** Where in the archive something happened: enough to name it and to open it. */
export interface RunLocation
  extends Pick<typeof runs.$inferSelect, "session" | "client" | "project" | "agent" | "role"> {
  /** Its session's. */
  title: string;
  runId: number;
}

export interface TurnLocation extends RunLocation {
  at: number;
  /** 0 before a session's first turn, and for a whole run. */
  turn: number;
}

/** For any query of `runs`. */
export const RUN_LOCATION = {
  session: runs.session,
  title: sql<string>`(SELECT ${sessions.title} FROM ${sessions} WHERE ${sessions}.id = ${runs}.session)`,
  client: runs.client,
  project: runs.project,
  agent: runs.agent,
  role: runs.role,
  runId: runs.id,
};

/** What a sub-agent was launched for, or else its session's title. */
export const RUN_TITLE = sql<string>`coalesce(${runs.description}, ${RUN_LOCATION.title})`;

export function locationColumns<Table extends Record<"at" | "turn", SQLiteColumn>>(
  table: Table,
): typeof RUN_LOCATION & Pick<Table, "at" | "turn"> {
  return { ...RUN_LOCATION, at: table.at, turn: table.turn };
}
