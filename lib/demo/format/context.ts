import type { Counters } from "@/lib/facts/usage";
import type { Model } from "../story/models";

/** The end of a prompt lies past the last cache breakpoint. */
const UNCACHED_TOKENS = 3;
/** The markup around a block. */
const FRAME_TOKENS = 8;
const LIFETIME_MS = { "5m": 300_000, "1h": 3_600_000 };

export type CacheLifetime = keyof typeof LIFETIME_MS;

/** What a model is sent and what the prompt cache holds of it, from which every counter follows. */
export class SimulatedContext {
  size = 0;
  /** The system prompt and the tools, which other runs keep in the cache. */
  private shared = 0;
  /** What a compaction leaves. */
  private prefix = 0;
  private cached = 0;
  private cachedUntil = 0;

  constructor(
    public model: Model,
    readonly lifetime: CacheLifetime,
  ) {}

  tokensIn(chars: number): number {
    return Math.ceil(chars / this.model.charsPerToken) + FRAME_TOKENS;
  }

  add(chars: number): void {
    this.size += this.tokensIn(chars);
  }

  endSharedPart(): void {
    this.shared = this.size;
  }

  endPrefix(): void {
    this.prefix = this.size;
  }

  /** Sends the prompt. The reply then joins it. */
  send(at: number, output: number): Counters {
    const cacheRead = at <= this.cachedUntil ? this.cached : this.shared;
    const cacheWrite = this.size - UNCACHED_TOKENS - cacheRead;
    this.cached = cacheRead + cacheWrite;
    this.cachedUntil = at + LIFETIME_MS[this.lifetime];
    this.size += output;
    return {
      input: UNCACHED_TOKENS,
      cacheWrite,
      cacheWrite1h: this.lifetime === "1h" ? cacheWrite : 0,
      cacheRead,
      output,
    };
  }

  /** After a change of model or of tools, nothing in the cache matches. */
  invalidateCache(): void {
    this.cached = 0;
  }

  compact(): void {
    this.size = this.prefix;
    this.cached = this.shared;
  }

  fork(): SimulatedContext {
    return Object.assign(new SimulatedContext(this.model, "5m"), this, { lifetime: "5m" });
  }
}
