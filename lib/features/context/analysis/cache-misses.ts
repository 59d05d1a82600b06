import type { LedgerStep } from "@/lib/analysis/ledger/step";
import type { Run, Step } from "@/lib/analysis/session-types";
import { LIFETIME_MS, type Lifetime, lifetimeWrittenBy } from "@/lib/facts/lifetimes";
import type { Call } from "@/lib/facts/types";

/** In the order in which they are tried. `reported`: the transcript gives the API's own reason. */
export const MISS_CAUSES = ["pause", "model_switch", "reported", "compaction", "other"] as const;
export type MissCause = (typeof MISS_CAUSES)[number];

/** Caches work in blocks and stop short of a prompt's end, so most calls leave a few tokens out. That is no miss. */
export const MIN_MISSED_TOKENS = 2000;

/** Each band of pauses, with its last minute. Two of them end where a cache's lifetimes do. */
const PAUSE_LIMITS = { "1m": 1, "5m": 5, "15m": 15, "1h": 60, "8h": 480, longer: Number.POSITIVE_INFINITY };
export type PauseBand = keyof typeof PAUSE_LIMITS;
export const PAUSE_BANDS = Object.keys(PAUSE_LIMITS) as PauseBand[];

export function pauseBandOf(pauseMs: number): PauseBand {
  return PAUSE_BANDS.find((band) => pauseMs <= PAUSE_LIMITS[band] * 60_000) ?? "longer";
}

export interface CacheMiss {
  step: Step;
  cause: MissCause;
  reason: string | null;
  /** Since the run's previous call. */
  pauseMs: number;
  tokens: number;
  /** This and `cost` are the surcharge: what the call paid beyond the cache-read rate. */
  weighted: number;
  cost: number;
}

export function cacheMissesOf({ steps, ledger }: Run): CacheMiss[] {
  const misses: CacheMiss[] = [];
  let lifetime: Lifetime = "5m";
  steps.forEach((step, index) => {
    const sent = ledger.steps[index] as LedgerStep;
    const previous = steps[index - 1]?.call;
    if (previous && sent.missedTokens >= MIN_MISSED_TOKENS) {
      const { missedTokens: tokens, weighted, cost } = sent;
      const pauseMs = Math.max(0, step.call.at - previous.at);
      const cause = pauseMs > LIFETIME_MS[lifetime] ? "pause" : causeWithoutPause(step, previous);
      const reason = cause === "reported" ? step.call.missReason : null;
      misses.push({ step, cause, reason, pauseMs, tokens, weighted: weighted.surcharge, cost: cost.surcharge });
    }
    lifetime = lifetimeWrittenBy(step.call) ?? lifetime;
  });
  return misses;
}

function causeWithoutPause({ call, afterCompaction }: Step, previous: Call): MissCause {
  if (call.model !== previous.model || call.missReason === "model_changed") return "model_switch";
  // `unavailable` is the API's way of saying that it has no reason to give.
  if (call.missReason !== null && call.missReason !== "unavailable") return "reported";
  return afterCompaction ? "compaction" : "other";
}
