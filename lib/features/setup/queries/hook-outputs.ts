import { and, count, eq, inArray, type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { contextItems } from "@/db/schema/context";
import { runs } from "@/db/schema/sessions";
import { events } from "@/db/schema/spend";
import type { Bill } from "@/lib/analysis/ledger/charges";
import type { EventKind } from "@/lib/facts/types";
import type { Filter } from "@/lib/query/filter";
import { RUN_LOCATION, type RunLocation } from "@/lib/query/location";
import { rowsWithin } from "@/lib/query/scope";
import { total } from "@/lib/query/sums";

/** For one hook, named by its event. The place is its latest, and is exact where rows are by run. */
export interface HookRow extends RunLocation {
  hook: string;
  at: number;
  times: number;
}

export type InjectedText = HookRow & Bill & { tokens: number; turn: number };

/** Text that hooks put in the context: by hook or, for one hook, by run. Costliest first. */
export function getInjectedText(db: Db, filter: Filter, hook?: string): InjectedText[] {
  const name = sql<string>`${contextItems.subject}`;
  return db
    .select({
      hook: name,
      ...RUN_LOCATION,
      turn: contextItems.turn,
      at: sql<number>`max(${contextItems.at})`,
      times: total(contextItems.times),
      tokens: total(contextItems.tokens),
      raw: total(contextItems.raw),
      weighted: total(contextItems.weighted),
      cost: total(contextItems.cost),
      unpricedCalls: total(sql`${contextItems.cost} = 0 AND ${contextItems.raw} > 0`),
    })
    .from(runs)
    .crossJoin(contextItems)
    .where(and(rowsWithin(contextItems, filter), eq(contextItems.kind, "hook"), isNamed(name, hook)))
    .groupBy(hook === undefined ? name : runs.id)
    .orderBy(({ weighted }) => [sql`${weighted} DESC`, name, runs.session])
    .all();
}

const REFUSALS = ["hook_output_ignored", "hook_failed"] as const satisfies EventKind[];

export type RefusedOutput = HookRow & { kind: (typeof REFUSALS)[number] };

/** Hooks' answers that the client did not apply: by hook or, for one hook, by run. Most frequent first. */
export function getRefusedOutputs(db: Db, filter: Filter, hook?: string): RefusedOutput[] {
  const name = sql<string>`coalesce(${events.detail}, 'unknown')`;
  return db
    .select({
      hook: name,
      kind: sql<RefusedOutput["kind"]>`${events.kind}`,
      ...RUN_LOCATION,
      at: sql<number>`max(${events.at})`,
      times: count(),
    })
    .from(events)
    .crossJoin(runs)
    .where(and(rowsWithin(events, filter), inArray(events.kind, REFUSALS), isNamed(name, hook)))
    .groupBy(hook === undefined ? name : runs.id, events.kind)
    .orderBy(({ times }) => [sql`${times} DESC`, name, events.kind, runs.session])
    .all();
}

function isNamed(column: SQL, hook: string | undefined): SQL | undefined {
  return hook === undefined ? undefined : eq(column, hook);
}
