import { type Bill, sumBills } from "@/lib/analysis/ledger/charges";
import type { Rules } from "@/lib/settings/schema";
import type { Day } from "@/lib/util/days";

const RULE_NAMES = ["max_read_lines", "never_read_whole", "bounded_briefs", "context_ceiling"] as const;
export type RuleName = (typeof RULE_NAMES)[number];

/** One read, one launch, or one context in one week. `unpricedCalls` are those of its whole run. */
export interface Breach extends Bill {
  rule: RuleName;
  week: Day;
  at: number;
  session: string;
  runId: number;
  project: string;
  agent: string;
  /** The file, or what the agent was launched for. */
  subject: string | null;
  /** A file's lines, or a context's peak in tokens. */
  size: number | null;
}

export interface BreachTotal extends Bill {
  breaches: number;
}

/** The rules that are set and can be broken. `offloadBytes` asks nothing of an agent. */
export function rulesInForce(rules: Rules): RuleName[] {
  const isSet: Record<RuleName, boolean> = {
    max_read_lines: rules.maxReadLines !== null,
    never_read_whole: rules.neverReadWhole.length > 0,
    bounded_briefs: rules.boundedBriefs,
    context_ceiling: rules.contextCeiling !== null,
  };
  return RULE_NAMES.filter((name) => isSet[name]);
}

export function sumBreaches(breaches: readonly Breach[]): BreachTotal {
  return { ...sumBills(breaches), breaches: breaches.length };
}
