import { LIFETIME_MS, type Lifetime, lifetimeWrittenBy } from "@/lib/facts/lifetimes";
import { promptOf } from "@/lib/facts/usage";
import type { SentCall, TracedCall } from "./trace";

/** Follows a run's cache as it was metered, and bills the replayed prompts under the lifetime that was asked for. */
export class Cache {
  /** Null until a call writes to the cache. Some providers never bill a write. */
  private metered: Lifetime | null = null;
  private previous: TracedCall | null = null;

  constructor(private readonly asked: Lifetime | null) {}

  /** Moves on to the next step. Says whether the other lifetime would have `gained` or `lost` the cache before it. */
  advance(call: TracedCall): "gained" | "lost" | null {
    const { previous, metered, asked } = this;
    this.previous = call;
    this.metered = lifetimeWrittenBy(call) ?? metered;
    if (!asked || !previous || !metered || metered === asked) return null;

    const pause = call.at - previous.at;
    if (pause <= LIFETIME_MS["5m"] || pause > LIFETIME_MS["1h"]) return null;
    if (asked === "5m") return "lost";
    const isRewritten = call.afterCompaction || call.promptChanged || call.context < previous.context;
    return isRewritten || call.model !== previous.model ? null : "gained";
  }

  /** The call with a prompt of `context` tokens, of which the cache serves `read`, sent `passes` times. */
  resend(call: TracedCall, context: number, read: number, passes: number): SentCall {
    const cacheRead = Math.round(read * passes);
    const uncached = Math.max(0, Math.round(context * passes) - cacheRead);
    const wasUncached = promptOf(call) - call.cacheRead;
    const isWritten = this.metered !== null || call.cacheWrite > 0;
    const plain = uncached < wasUncached ? Math.round((call.input * uncached) / wasUncached) : call.input;
    const input = isWritten ? plain : uncached;
    const cacheWrite = uncached - input;
    const cacheWrite1h = Math.round(cacheWrite * this.hourShare(call));
    const { at, model, speed, regional, proven, webSearches, output } = call;
    return {
      at,
      model,
      context: Math.round(context),
      input,
      cacheWrite,
      cacheWrite1h,
      cacheRead,
      output,
      webSearches,
      speed,
      regional,
      proven,
    };
  }

  private hourShare({ cacheWrite, cacheWrite1h }: TracedCall): number {
    if (!this.asked && cacheWrite > 0) return cacheWrite1h / cacheWrite;
    return (this.asked ?? this.metered) === "1h" ? 1 : 0;
  }
}
