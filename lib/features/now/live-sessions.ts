import { and, between, desc, eq, getTableColumns, lte, ne, type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { files, packs, threads } from "@/db/schema/facts";
import { standings } from "@/db/schema/now";
import { runs, sessions } from "@/db/schema/sessions";
import { perConnection } from "@/db/statements";
import { TELEMETRY } from "@/lib/archive/delivery";
import { threadKey } from "@/lib/archive/thread-key";
import type { ProcessRecord, WaitingFor } from "@/lib/clients/processes";
import { compareText } from "@/lib/util/collections";
import { costPerHour } from "./pace";
import { type Processes, readProcesses } from "./processes";

/** Where no process vouches for a session, it is live for this long after its latest activity. */
export const RECENT_MS = 5 * 60_000;
/** A sub-agent that was stopped leaves no mark. One command may run for ten minutes. */
const AGENT_SILENCE_MS = 15 * 60_000;

/** In the order of the page. `unknown` has had recent calls, and that is all that can be told. */
export const STATUSES = ["waiting", "busy", "unknown", "idle"] as const;
export type Status = (typeof STATUSES)[number];

type Standing = typeof standings.$inferSelect & {
  session: string;
  title: string;
  startedAt: number;
  project: string;
  directory: string;
  client: string;
  source: string;
};

/** Its usage is the whole session's, and its `agents` are those that run. */
export interface LiveSession extends Standing {
  status: Status;
  waitingFor: WaitingFor | null;
  /** When it took this status or, if that is `unknown`, its latest activity. */
  since: number;
  costPerHour: number | null;
}

const statements = perConnection((db) => {
  const { session, project, directory, client, source } = runs;
  const about = { session, project, directory, client, source, title: sessions.title, startedAt: sessions.startedAt };
  const standingsWhere = (condition: SQL | undefined) =>
    db
      .select({ ...getTableColumns(standings), ...about })
      .from(standings)
      .crossJoin(runs)
      .innerJoin(sessions, eq(sessions.id, runs.session))
      .where(and(eq(runs.id, standings.runId), condition));
  const mainThread = db
    .select({ id: threads.id })
    .from(threads)
    .where(eq(threads.key, sql.placeholder("key")));
  return {
    ofSession: standingsWhere(eq(standings.runId, mainThread)).prepare(),
    active: standingsWhere(between(standings.activeAt, sql.placeholder("from"), sql.placeholder("to"))).prepare(),
    latest: standingsWhere(lte(standings.activeAt, sql.placeholder("now")))
      .orderBy(desc(standings.activeAt))
      .limit(1)
      .prepare(),
    latestFile: db
      .select({ path: files.path })
      .from(packs)
      .innerJoin(files, eq(files.id, packs.fileId))
      // Telemetry does not say on which machine a session runs.
      .where(and(eq(packs.threadId, sql.placeholder("runId")), ne(files.path, TELEMETRY.path)))
      .orderBy(desc(packs.id))
      .limit(1)
      .prepare(),
  };
});

/** The sessions under way, those that need the user first. It reads one row for each, whatever their length. */
export function getLiveSessions(db: Db, now: number = Date.now()): LiveSession[] {
  const processes = readProcesses(db);
  const { ofSession, active } = statements(db);
  const running = [...processes.running.values()].flatMap((record) =>
    ofSession.all({ key: threadKey({ session: record.session, agent: null }) }).map((row) => live(row, record, now)),
  );
  // Another machine's clock can be a little ahead.
  const recent = active
    .all({ from: now - RECENT_MS, to: now + RECENT_MS })
    .filter((row) => !processes.running.has(row.session) && !hasEnded(db, row, processes))
    .map((row) => live(row, { status: "unknown", waitingFor: null, since: row.activeAt, startedAt: 0 }, now));
  return [...running, ...recent].sort(byNeed);
}

export function countByState(live: readonly LiveSession[]): { running: number; waiting: number } {
  const count = (...statuses: Status[]): number => live.filter(({ status }) => statuses.includes(status)).length;
  return { running: count("busy", "unknown"), waiting: count("waiting") };
}

export function getLatestSession(db: Db, now: number): Standing | undefined {
  return statements(db).latest.get({ now });
}

function hasEnded(db: Db, { session, runId }: Standing, { elsewhere, covered }: Processes): boolean {
  if (elsewhere.has(session) || covered.length === 0) return false;
  const file = statements(db).latestFile.get({ runId });
  return covered.some((folder) => file?.path.startsWith(folder));
}

type State = Pick<ProcessRecord, "status" | "waitingFor" | "since" | "startedAt">;

function live(row: Standing, { status, waitingFor, since, startedAt }: State, now: number): LiveSession {
  // While the session waits, so may its agents.
  const silentBefore = (status === "waiting" ? since : now) - AGENT_SILENCE_MS;
  const agents = row.agents.filter(
    ({ activeAt }) => status !== "idle" && activeAt >= Math.max(startedAt, silentBefore),
  );
  return { ...row, status, waitingFor, since: since || row.activeAt, agents, costPerHour: costPerHour(row, now) };
}

/** Within a status, an order that holds from one call to the next: rows must not jump under the reader's eyes. */
function byNeed(a: LiveSession, b: LiveSession): number {
  const rank = STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status);
  const within = { waiting: a.since - b.since, idle: b.since - a.since, busy: 0, unknown: 0 }[a.status];
  return rank || within || b.startedAt - a.startedAt || compareText(a.session, b.session);
}
