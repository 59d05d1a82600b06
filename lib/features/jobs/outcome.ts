import type { EndingError } from "@/lib/analysis/session-types";
import type { LiveSession } from "@/lib/features/now";

export interface JobOutcome {
  /** Null while it may still be at work. */
  outcome: "ok" | "failed" | null;
  failure: EndingError | null;
}

interface Ending {
  session: string;
  endedAt: number;
  error: EndingError | null;
  isUnfinished: boolean;
}

/** Not every client says that it is running, and one command can take long. */
const SILENCE_MS = 60 * 60_000;

export function outcomeOf(run: Ending, now: number, live: readonly LiveSession[]): JobOutcome {
  if (run.error) return { outcome: "failed", failure: run.error };
  if (!run.isUnfinished) return { outcome: "ok", failure: null };
  const isAtWork = live.some(({ session, status }) => session === run.session && status !== "idle");
  const mayGoOn = isAtWork || now - run.endedAt < SILENCE_MS;
  return mayGoOn ? { outcome: null, failure: null } : { outcome: "failed", failure: "stopped" };
}
