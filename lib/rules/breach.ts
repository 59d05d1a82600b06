import type { Charge } from "@/lib/analysis/ledger-kinds";
import { sumBy } from "@/lib/collections";
import type { Rules } from "@/lib/settings/schema";
import type { Day } from "@/lib/time/days";

export const RULE_NAMES = ["max_read_lines", "never_read_whole", "bounded_briefs", "context_ceiling"] as const;
export type RuleName = (typeof RULE_NAMES)[number];

/** One read, one launch, or one context in one week. */
export interface Breach extends Charge {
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
  /** Its run has calls without a price, so `cost` is a floor. */
  unpriced: boolean;
}

export interface BreachTotal extends Charge {
  breaches: number;
  unpriced: boolean;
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
  return {
    breaches: breaches.length,
    raw: sumBy(breaches, ({ raw }) => raw),
    weighted: sumBy(breaches, ({ weighted }) => weighted),
    cost: sumBy(breaches, ({ cost }) => cost),
    unpriced: breaches.some(({ unpriced }) => unpriced),
  };
}
