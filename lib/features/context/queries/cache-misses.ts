import { desc } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { cacheMisses } from "@/db/schema/context";
import { runs } from "@/db/schema/sessions";
import { eachRow } from "@/db/statements";
import { type Filter, parseChoice } from "@/lib/query/filter";
import { locationColumns, type TurnLocation } from "@/lib/query/location";
import { rowsWithin } from "@/lib/query/scope";
import { compareText, groupBy, sumBy } from "@/lib/util/collections";
import { MISS_CAUSES, type MissCause, PAUSE_BANDS, type PauseBand, pauseBandOf } from "../analysis/cache-misses";
import { getLedger } from "./ledger";

/** Tokens that the cache should have served, and what they paid beyond its rate. */
export interface Surcharge {
  tokens: number;
  weighted: number;
  cost: number;
}

export interface MissedCall extends TurnLocation, Surcharge {
  cause: MissCause;
  reason: string | null;
  pauseMs: number;
}

export interface MissCount extends Surcharge {
  misses: number;
  /** The part of `weighted` that no price gives a cost. */
  unpriced: number;
}

/** Costliest first. */
export function eachMissedCall(db: Db, filter: Filter): Iterable<MissedCall> {
  const { cause, reason, pauseMs, tokens, weighted, cost } = cacheMisses;
  const fields = { ...locationColumns(cacheMisses), cause, reason, pauseMs, tokens, weighted, cost };
  const query = db.select(fields).from(runs).crossJoin(cacheMisses).where(rowsWithin(cacheMisses, filter));
  return eachRow(db, fields, query.orderBy(desc(cost), desc(weighted), cacheMisses.at, runs.session));
}

export function getMissedCalls(db: Db, filter: Filter): MissedCall[] {
  return [...eachMissedCall(db, filter)];
}

/** What narrows the list beyond the filter. */
export interface MissChoice {
  cause: MissCause | "all";
  reason: string | null;
  pause: PauseBand | "all";
}

export function parseMissChoice(params: URLSearchParams): MissChoice {
  return {
    cause: parseChoice(params, "cause", ["all", ...MISS_CAUSES], "all"),
    reason: params.get("reason"),
    pause: parseChoice(params, "pause", ["all", ...PAUSE_BANDS], "all"),
  };
}

export function* chosenMisses(
  calls: Iterable<MissedCall>,
  { cause, reason, pause }: MissChoice,
): Generator<MissedCall> {
  for (const call of calls) {
    const isChosen =
      (cause === "all" || call.cause === cause) &&
      (reason === null || call.reason === reason) &&
      (pause === "all" || pauseBandOf(call.pauseMs) === pause);
    if (isChosen) yield call;
  }
}

function countMisses(calls: readonly MissedCall[]): MissCount {
  const sum = (figure: keyof Surcharge): number => sumBy(calls, (call) => call[figure]);
  const unpriced = sumBy(calls, ({ weighted, cost }) => (cost === 0 ? weighted : 0));
  return { misses: calls.length, unpriced, tokens: sum("tokens"), weighted: sum("weighted"), cost: sum("cost") };
}

export interface CauseCount extends MissCount {
  cause: MissCause;
  reason: string | null;
}

/** Each reason that the API gave has a row of its own. */
function missesByCause(calls: readonly MissedCall[]): CauseCount[] {
  return MISS_CAUSES.flatMap((cause) => {
    const own = calls.filter((call) => call.cause === cause);
    return Array.from(
      groupBy(own, (call) => call.reason),
      ([reason, same]) => ({ cause, reason, ...countMisses(same) }),
    ).sort((a, b) => compareText(a.reason ?? "", b.reason ?? ""));
  });
}

export function missesByPause(calls: readonly MissedCall[]): (MissCount & { pause: PauseBand })[] {
  const bands = groupBy(calls, (call) => pauseBandOf(call.pauseMs));
  return PAUSE_BANDS.map((pause) => ({ pause, ...countMisses(bands.get(pause) ?? []) }));
}

/** What the ledger's `cache_miss` holds beyond these misses: the few tokens that most calls leave uncached. */
function getMinorSurcharge(db: Db, filter: Filter, counted: Surcharge): Omit<Surcharge, "tokens"> {
  const all = getLedger(db, filter).find(({ kind }) => kind === "cache_miss") ?? counted;
  // Two sums of the same figures can differ in their last digits.
  if (all.weighted - counted.weighted < 0.01) return { weighted: 0, cost: 0 };
  return { weighted: all.weighted - counted.weighted, cost: Math.max(0, all.cost - counted.cost) };
}

/** The causes and the minor surcharge add up to the ledger's `cache_miss`. */
export interface MissCauses {
  causes: CauseCount[];
  total: MissCount;
  minor: Omit<Surcharge, "tokens">;
}

export function getMissCauses(db: Db, filter: Filter, calls = getMissedCalls(db, filter)): MissCauses {
  const total = countMisses(calls);
  return { causes: missesByCause(calls), total, minor: getMinorSurcharge(db, filter, total) };
}
