import { costOf } from "@/lib/analysis/timeline";
import { addCounters, addUsage, emptyUsage, sumUsage, type Usage, weightedOf } from "@/lib/facts/usage";
import { EFFECTS, type Effect, type ReplayRecorder, RunReplay } from "./replay-run";
import { changesNothing, type Rules, type RulesOfRun, type Terms, type TracedRun } from "./rules";
import type { SentCall, Trace, TracedCall } from "./trace";

/** The bill of one replay. */
export interface Outcome extends Usage {
  /** How many made the calls. */
  runs: number;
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

/** An outcome for each scenario. Runs are read once, and need not be in memory together. */
export function replay(runs: Iterable<TracedRun>, scenarios: readonly RulesOfRun[], terms: ReplayTerms): Outcome[] {
  let counted = 0;
  const replays = scenarios.map((rulesFor) => ({ rulesFor, bill: new Bill(terms) }));
  for (const run of runs) {
    const asItWas = new Bill(terms);
    for (const call of run.trace.calls) asItWas.bill(call, call);
    if (asItWas.usage.calls === 0) continue;
    counted++;
    for (const { rulesFor, bill } of replays) {
      const rules = rulesFor(run);
      if (changesNothing(run.trace, rules)) addUsage(bill.usage, asItWas.usage);
      else bill.addReplayOf(run.trace, rules, asItWas.usage);
    }
  }
  return replays.map(({ bill: { usage, effects, bestRun } }) => ({ runs: counted, effects, bestRun, ...usage }));
}

/** The outcome of one scenario over several sets of runs. */
export function sumOutcomes(parts: readonly Outcome[]): Outcome {
  const sum = { runs: 0, effects: { ...NO_EFFECTS }, bestRun: { cost: 0, weighted: 0 }, ...sumUsage(parts) };
  for (const { runs, effects, bestRun } of parts) {
    sum.runs += runs;
    for (const effect of EFFECTS) sum.effects[effect] += effects[effect];
    sum.bestRun.cost = Math.max(sum.bestRun.cost, bestRun.cost);
    sum.bestRun.weighted = Math.max(sum.bestRun.weighted, bestRun.weighted);
  }
  return sum;
}
