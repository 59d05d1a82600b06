import { type CarryOver, carryOver } from "@/lib/analysis/carry-over";
import { isUntidy } from "@/lib/archive/repack";
import type { Pricer } from "@/lib/prices/pricer";
import { sessionFrom } from "@/lib/queries/session";
import type { SessionFacts } from "@/lib/queries/session-facts";
import { type DerivedRow, sessionRows } from "./session-rows";

/** Turns a session's facts into rows, part after part, and notes what else they call for. */
export class Derivation {
  isForgotten = false;
  readonly untidyThreads = new Set<number>();
  private earlier: CarryOver | undefined;

  constructor(
    private readonly price: Pricer,
    private readonly forgottenDirectories: ReadonlySet<string>,
  ) {}

  rowsOf(facts: SessionFacts): Iterable<DerivedRow> {
    for (const thread of facts.threads) if (isUntidy(thread)) this.untidyThreads.add(thread.id);
    const main = facts.threads.find(({ agent }) => agent === null);
    if (main && this.earlier) main.facts = this.earlier.facts.concat(main.facts);
    const session = sessionFrom(facts, this.price, this.earlier?.turn);
    if (!session || !main) return [];
    this.earlier = carryOver(session, main.facts);
    this.isForgotten ||= this.forgottenDirectories.has(session.directory);
    return this.isForgotten ? [] : sessionRows(session, this.price);
  }

  *rowsOfEach(parts: Iterable<SessionFacts>): Generator<DerivedRow> {
    for (const part of parts) yield* this.rowsOf(part);
  }
}
