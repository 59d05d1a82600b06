import type { SQLiteTable } from "drizzle-orm/sqlite-core";
import type { sessions } from "@/db/schema/sessions";
import type { Run, Session } from "@/lib/analysis/session-types";
import { callsOf } from "@/lib/analysis/timeline";
import { turnNumbered } from "@/lib/analysis/turns";
import { checksum } from "@/lib/facts/create";
import type { Rollup } from "./rollup";
import { type RunRow, runRow } from "./run-row";

/** What the archive holds of a run, as far as it matters to its next rows. */
export type StoredRun = Pick<RunRow, "id" | "fromAt" | "toAt" | "fingerprints">;

type Span = Pick<RunRow, "fromAt" | "toAt">;

export interface RunUpdate {
  row: RunRow;
  /** The tables in which the run's rows are replaced, each with the new ones. */
  tables: Map<Rollup["table"], object[]>;
  shared: [SQLiteTable, object][];
}

export interface SessionUpdate {
  row: typeof sessions.$inferSelect | null;
  runs: RunUpdate[];
  /** Runs whose rows all stay as they are. The session's others go. */
  unchanged: number[];
}

export const NO_ROWS: SessionUpdate = { row: null, runs: [], unchanged: [] };

/** The rows that a session's changes call for: none if nothing happened in it, and only a count if all of it is copies. */
export function sessionUpdate(
  session: Session,
  stored: readonly StoredRun[],
  rollups: readonly Rollup[],
): SessionUpdate {
  const ids = new Set(session.runs.map(({ id }) => id));
  // Without a run that it had, a session may be empty: only all its rows can tell.
  const known = new Map(stored.every(({ id }) => ids.has(id)) ? stored.map((run) => [run.id, run]) : []);
  const updates = session.runs.map((run) => runUpdate(run, session, known.get(run.id), rollups) ?? run.id);
  const runs = updates.filter((update) => typeof update !== "number");
  const unchanged = updates.filter((update) => typeof update === "number");

  const hasRows = ({ tables }: RunUpdate): boolean =>
    tables.size < rollups.length || [...tables.values()].some((rows) => rows.length > 0);
  if (unchanged.length > 0 || runs.some(hasRows)) return { row: sessionRow(session), runs, unchanged };
  return session.copiesDropped > 0 ? { ...NO_ROWS, row: sessionRow(session) } : NO_ROWS;
}

function runUpdate(
  run: Run,
  session: Session,
  stored: StoredRun | undefined,
  rollups: readonly Rollup[],
): RunUpdate | null {
  const dependent = rollups.filter(({ dependsOn }) => dependsOn);
  const inputs = [placeOf(run, session), ...dependent.map(({ dependsOn }) => dependsOn?.(run, session))];
  const fingerprints = inputs.map((input) => checksum(JSON.stringify(input)));
  const isSameRun = stored !== undefined && stored.fingerprints[0] === fingerprints[0];
  const outdated = isSameRun
    ? dependent.filter((_, at) => stored.fingerprints[at + 1] !== fingerprints[at + 1])
    : rollups;
  if (outdated.length === 0) return null;

  const at = startOf(run, session);
  const update = rolledUp(run, session, outdated);
  const { fromAt, toAt } = spanOf(update.tables.values(), isSameRun ? stored : { fromAt: at, toAt: at });
  return { row: runRow(run, session, { at, fromAt, toAt, fingerprints }), ...update };
}

function rolledUp(run: Run, session: Session, rollups: readonly Rollup[]): Omit<RunUpdate, "row"> {
  const update: Omit<RunUpdate, "row"> = { tables: new Map(), shared: [] };
  for (const { table, rowsOf, shared } of rollups) {
    update.tables.set(table, [...rowsOf(run, session)]);
    if (shared) for (const row of shared.rowsOf(run)) update.shared.push([shared.table, row]);
  }
  return update;
}

/** Widens a span to the times of some rows. */
function spanOf(tables: Iterable<object[]>, { fromAt, toAt }: Span): Span {
  for (const rows of tables) {
    for (const { at } of rows as { at: number }[]) {
      fromAt = Math.min(fromAt, at);
      toAt = Math.max(toAt, at);
    }
  }
  return { fromAt, toAt };
}

/** Stands for a run's facts, through its revision, and for all that its session has told it about itself. */
function placeOf(run: Run, session: Session): unknown {
  const { client, source, directory, jobPrompt, turns, main } = session;
  const own = Object.values(run).filter((value) => typeof value !== "object" || value === null);
  const inTurns =
    run === main
      ? [turns.map(({ at, scripted }) => [at, scripted]), callsOf(run).map(({ turn }) => turn)]
      : turnNumbered(turns, run.turn ?? 0)?.scripted;
  return [
    own,
    client,
    source,
    directory,
    jobPrompt?.key,
    startOf(run, session),
    inTurns,
    run.events.map(({ id }) => id),
  ];
}

function startOf(run: Run, session: Session): number {
  return run.at || (session.runs[1]?.at ?? 0);
}

function sessionRow(session: Session): typeof sessions.$inferSelect {
  const { id, title, copiesDropped, missingAgents, meter, turns, runs } = session;
  return {
    id,
    title,
    startedAt: runs.reduce(
      (first, run) => Math.min(first, startOf(run, session)),
      turns[0]?.at ?? Number.MAX_SAFE_INTEGER,
    ),
    copiesDropped,
    missingAgents,
    meteredCost: meter?.cost ?? null,
    meteredRaw: meter?.rawTokens ?? null,
  };
}
