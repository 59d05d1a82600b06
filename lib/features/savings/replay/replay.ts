import { costOf } from "@/lib/analysis/timeline";
import { addCounters, addUsage, emptyUsage, type Usage, weightedOf } from "@/lib/facts/usage";
import type { Levers } from "./levers";
import { EFFECTS, type Effect, type ReplayRecorder, RunReplay } from "./replay-run";
import { changesNothing, createRules, type Rules, type Terms, type TracedRun } from "./rules";
import type { SentCall, Trace, TracedCall } from "./trace";

/** The bill of one replay. */
export interface Outcome extends Usage {
  effects: Record<Effect, number>;
  /** The largest saving within one run. */
  bestRun: { cost: number; weighted: number };
}

export interface ReplayTerms extends Terms {
  /** A run is replayed from its start, but only the calls that pass this are billed. */
  isCounted(call: TracedCall): boolean;
}

const NO_EFFECTS = Object.fromEntries(EFFECTS.map((effect) => [effect, 0])) as Outcome["effects"];

class Bill implements ReplayRecorder {
  readonly usage = emptyUsage();
  readonly effects = { ...NO_EFFECTS };
  readonly bestRun = { cost: 0, weighted: 0 };

  constructor(private readonly terms: ReplayTerms) {}

  bill(metered: TracedCall, sent: SentCall): void {
    const { usage, terms } = this;
    if (!terms.isCounted(metered)) return;
    // A call that had no price gets none on another model: there would be nothing to compare it with.
    const rates = sent.model === metered.model || terms.price(metered) ? terms.price(sent) : null;
    addCounters(usage, sent);
    usage.calls++;
    usage.cost += costOf(sent, rates);
    if (!rates) usage.unpricedCalls++;
    if (!sent.proven) usage.unprovenCalls++;
  }

  note(metered: TracedCall, effect: Effect, amount: number): void {
    if (this.terms.isCounted(metered)) this.effects[effect] += amount;
  }

  addReplayOf(trace: Trace, rules: Rules, asItWas: Usage): void {
    const { usage, bestRun } = this;
    const [cost, weighted] = [usage.cost + asItWas.cost, weightedOf(usage) + weightedOf(asItWas)];
    new RunReplay(trace, rules, this).play();
    bestRun.cost = Math.max(bestRun.cost, cost - usage.cost);
    bestRun.weighted = Math.max(bestRun.weighted, weighted - weightedOf(usage));
  }
}

/** What was metered, and an outcome for each set of levers. Runs are read once, and need not be in memory together. */
export function replay(
  runs: Iterable<TracedRun>,
  scenarios: readonly Levers[],
  terms: ReplayTerms,
): { metered: Usage; runs: number; outcomes: Outcome[] } {
  const metered = emptyUsage();
  let counted = 0;
  const replays = scenarios.map((levers) => ({ rulesFor: createRules(levers, terms), bill: new Bill(terms) }));
  for (const run of runs) {
    const asItWas = new Bill(terms);
    for (const call of run.trace.calls) asItWas.bill(call, call);
    if (asItWas.usage.calls === 0) continue;
    addUsage(metered, asItWas.usage);
    counted++;
    for (const { rulesFor, bill } of replays) {
      const rules = rulesFor(run);
      if (changesNothing(run.trace, rules)) addUsage(bill.usage, asItWas.usage);
      else bill.addReplayOf(run.trace, rules, asItWas.usage);
    }
  }
  const outcomes = replays.map(({ bill: { usage, effects, bestRun } }) => ({ ...usage, effects, bestRun }));
  return { metered, runs: counted, outcomes };
}
