import { type CarryOver, carryOver } from "@/lib/analysis/carry-over";
import { UNKNOWN_DIRECTORY } from "@/lib/analysis/projects";
import type { ForgottenBy } from "@/lib/archive/forgotten-projects";
import { isUntidy } from "@/lib/archive/repack";
import { directoryIn } from "@/lib/facts/directory";
import { isStep } from "@/lib/facts/types";
import type { Pricer } from "@/lib/prices/pricer";
import { sessionFrom } from "@/lib/queries/session";
import type { SessionFacts } from "@/lib/queries/session-facts";
import { type DerivedRow, sessionRows } from "./session-rows";

/** Turns a session's facts into rows, part after part, and notes what else they call for. */
export class Derivation {
  /** Those that take this session with them. */
  forgottenEntries: string[] = [];
  readonly untidyThreads = new Set<number>();
  private earlier: CarryOver | undefined;

  constructor(
    private readonly price: Pricer,
    private readonly forgottenBy: ForgottenBy,
  ) {}

  rowsOf(facts: SessionFacts): Iterable<DerivedRow> {
    for (const thread of facts.threads) if (isUntidy(thread)) this.untidyThreads.add(thread.id);
    const main = facts.threads.find(({ agent }) => agent === null);
    // Before the analysis, which could fail.
    if (main && !this.earlier && this.forgottenEntries.length === 0) {
      const directory = [main, ...facts.threads].map((thread) => directoryIn(thread.facts)).find(Boolean);
      // Until its first call, a session may yet name its directory.
      const hasBegun = directory || facts.threads.some((thread) => thread.facts.some(isStep));
      if (hasBegun) this.forgottenEntries = this.forgottenBy(directory ?? UNKNOWN_DIRECTORY);
    }
    if (this.forgottenEntries.length > 0) return [];
    if (main && this.earlier) main.facts = this.earlier.facts.concat(main.facts);
    const session = sessionFrom(facts, this.price, this.earlier?.turn);
    if (!session || !main) return [];
    this.earlier = carryOver(session, main.facts);
    return sessionRows(session, this.price);
  }

  *rowsOfEach(parts: Iterable<SessionFacts>): Generator<DerivedRow> {
    for (const part of parts) yield* this.rowsOf(part);
  }
}
