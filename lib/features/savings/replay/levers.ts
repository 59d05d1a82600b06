import type { Lifetime } from "@/lib/facts/lifetimes";

export const CACHE_SCOPES = ["all", "main", "agents"] as const;
export type CacheScope = (typeof CACHE_SCOPES)[number];

export interface Move {
  agent: string;
  model: string;
  /** Those whose runs move. Without it, all do. */
  clients?: string[];
}

/** The other rules under which calls are replayed. A lever that is absent changes nothing. */
export interface Levers {
  compact?: { at: number; of: "tokens" | "percent" };
  /** `files` are paths or glob patterns. */
  cap?: { tokens: number | null; files: string[] };
  remove?: { skills: string[]; servers: string[]; instructionLines: number | null };
  model?: Move[];
  cache?: { lifetime: Lifetime; scope: CacheScope };
  drop?: { afterCalls: number };
}

export type LeverName = keyof Levers;
const LEVER_NAMES: readonly LeverName[] = ["compact", "cap", "remove", "model", "cache", "drop"];

export function pulledLevers(levers: Levers): LeverName[] {
  return LEVER_NAMES.filter((name) => levers[name] !== undefined);
}
