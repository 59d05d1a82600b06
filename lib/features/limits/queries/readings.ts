import { and, between, eq, getTableColumns, gt, isNull, or, type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { threads } from "@/db/schema/facts";
import { quotas } from "@/db/schema/limits";
import { planReadings } from "@/db/schema/plan-readings";
import { runs } from "@/db/schema/sessions";
import type { Filter } from "@/lib/query/filter";
import { runsOverlapping } from "@/lib/query/scope";
import { LOCAL_SOURCE } from "@/lib/settings/sources";
import { compareText, groupBy } from "@/lib/util/collections";

/** One window of a plan. Sources stay apart, since each may be another person's account. */
export interface WindowKey {
  client: string;
  source: string;
  name: string;
  windowMinutes: number;
}

/** How much of a window the client said was used. */
export interface Reading {
  at: number;
  usedPercent: number;
  resetsAt: number | null;
}

export interface WindowReadings {
  key: WindowKey;
  /** Earliest first, and never empty. */
  readings: Reading[];
}

const STATUS_LINE_CLIENT = "claude-code";

/** Only these say whose plan is meant. */
export type Accounts = Pick<Filter, "client" | "source">;

interface Span {
  from: number;
  /** Included. */
  to: number;
  /** Leaves out the readings of windows that had been reset by then. */
  resetsAfter?: number;
}

/** Each window's readings: Codex's from its transcripts, Claude Code's from the status line. */
export function getReadings(db: Db, accounts: Accounts, span: Span): WindowReadings[] {
  const keeps = (names: string[], name: string): boolean => names.length === 0 || names.includes(name);
  const rows = [...getFromTranscripts(db, span), ...getFromStatusLine(db, span)]
    .filter(({ client, source }) => keeps(accounts.client, client) && keeps(accounts.source, source))
    .sort((a, b) => a.at - b.at || a.usedPercent - b.usedPercent);
  return Array.from(groupBy(rows, windowId).values(), (readings) => {
    const { client, source, name, windowMinutes } = readings[0] as WindowKey;
    return { key: { client, source, name, windowMinutes }, readings };
  }).sort(
    ({ key: a }, { key: b }) => byAccount(a, b) || a.windowMinutes - b.windowMinutes || compareText(a.name, b.name),
  );
}

/** Names a window in an address. */
export function windowId({ client, source, name, windowMinutes }: WindowKey): string {
  return `${client}:${source}:${name}:${windowMinutes}`;
}

/** Claude Code is in view, and has never told a status line of its plan. */
export function lacksStatusLine(db: Db, filter: Filter): boolean {
  const inView = and(eq(runs.client, STATUS_LINE_CLIENT), runsOverlapping(filter));
  return !db.select().from(planReadings).get() && Boolean(db.select({ id: runs.id }).from(runs).where(inView).get());
}

function byAccount(a: WindowKey, b: WindowKey): number {
  return compareText(a.client, b.client) || compareText(a.source, b.source);
}

function within({ at, resetsAt }: typeof quotas | typeof planReadings, span: Span): SQL | undefined {
  return and(between(at, span.from, span.to), or(isNull(resetsAt), gt(resetsAt, span.resetsAfter ?? 0)));
}

function getFromTranscripts(db: Db, span: Span): (WindowKey & Reading)[] {
  const { runId, model, ...reading } = getTableColumns(quotas);
  return (
    db
      .select({ client: runs.client, source: runs.source, ...reading })
      // From the readings, which most runs lack.
      .from(quotas)
      .crossJoin(runs)
      .where(and(eq(runId, runs.id), within(quotas, span)))
      .all()
  );
}

function getFromStatusLine(db: Db, span: Span): (WindowKey & Reading)[] {
  const { session, ...reading } = getTableColumns(planReadings);
  const source = db.select({ source: threads.source }).from(threads).where(eq(threads.session, session)).limit(1);
  return db
    .select({
      client: sql<string>`${STATUS_LINE_CLIENT}`,
      // A session that is forgotten, or not imported, still ran on this machine.
      source: sql<string>`coalesce(${source}, ${LOCAL_SOURCE})`,
      ...reading,
    })
    .from(planReadings)
    .where(within(planReadings, span))
    .all();
}
