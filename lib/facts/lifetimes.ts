import type { Counters } from "./usage";

/** How long a cache outlives its last use. */
export const LIFETIMES = ["5m", "1h"] as const;
export type Lifetime = (typeof LIFETIMES)[number];

export const LIFETIME_MS: Record<Lifetime, number> = { "5m": 5 * 60_000, "1h": 60 * 60_000 };

/** That of most of what a call wrote to the cache. Null if it wrote nothing. */
export function lifetimeWrittenBy({ cacheWrite, cacheWrite1h }: Counters): Lifetime | null {
  if (cacheWrite === 0) return null;
  return cacheWrite1h * 2 > cacheWrite ? "1h" : "5m";
}
