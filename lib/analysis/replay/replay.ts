import { addCounters, emptyUsage, type Usage } from "@/lib/usage/usage";
import { costOf } from "../timeline";
import type { Levers } from "./levers";
import { EFFECTS, type Effect, RunReplay, type Till } from "./replay-run";
import { createRules, type Terms, type TracedRun } from "./rules";
import type { TracedCall } from "./trace";

/** The bill of one replay. */
export interface Outcome extends Usage {
  effects: Record<Effect, number>;
}

export interface ReplayTerms extends Terms {
  /** A run is replayed from its start, but only the calls that pass this are billed. */
  isCounted(call: TracedCall): boolean;
}

class Bill implements Till {
  readonly outcome: Outcome = {
    ...emptyUsage(),
    effects: Object.fromEntries(EFFECTS.map((effect) => [effect, 0])) as Outcome["effects"],
  };

  constructor(private readonly terms: ReplayTerms) {}

  bill(metered: TracedCall, sent: TracedCall): void {
    const { outcome, terms } = this;
    if (!terms.isCounted(metered)) return;
    // A call that had no price gets none on another model: there would be nothing to compare it with.
    const rates = sent.model === metered.model || terms.price(metered) ? terms.price(sent) : null;
    addCounters(outcome, sent);
    outcome.calls++;
    outcome.cost += costOf(sent, rates);
    if (!rates) outcome.unpricedCalls++;
    if (!sent.proven) outcome.unprovenCalls++;
  }

  note(metered: TracedCall, effect: Effect, amount: number): void {
    if (this.terms.isCounted(metered)) this.outcome.effects[effect] += amount;
  }
}

/** One outcome for each set of levers. The runs are read once, so they need never be in memory together. */
export function replay(runs: Iterable<TracedRun>, scenarios: readonly Levers[], terms: ReplayTerms): Outcome[] {
  const replays = scenarios.map((levers) => ({ rulesFor: createRules(levers, terms), bill: new Bill(terms) }));
  for (const run of runs) {
    for (const { rulesFor, bill } of replays) new RunReplay(run.trace, rulesFor(run), bill).play();
  }
  return replays.map(({ bill }) => bill.outcome);
}
