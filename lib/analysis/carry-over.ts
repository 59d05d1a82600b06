import { newInfo } from "@/lib/facts/create";
import type { Stored } from "@/lib/facts/types";
import type { Session, Turn } from "./session-types";

/** What one part of a long session leaves to the next. */
export interface CarryOver {
  /** Of the main thread, to go before the next part's own. */
  facts: Stored[];
  turn: Turn | undefined;
}

const STILL_TRUE = new Set(["info", "offer", "meter"]);

/** The next part starts as a fork does: with the same prefix, and the rest of its context inherited. */
export function carryOver({ main, title, turns }: Session, mainFacts: readonly Stored[]): CarryOver {
  const facts = mainFacts.filter(({ type }) => STILL_TRUE.has(type));
  if (main.steps.length > 0) {
    const origin = newInfo(0, { originPrefix: main.ledger.prefix, generatedTitle: title || undefined });
    facts.push({ ...origin, clock: 0, fileId: 0, offset: 0 });
  }
  return { facts, turn: turns.at(-1) };
}
