import type { Db } from "@/db/connection";
import { leverParams } from "@/lib/analysis/replay/lever-params";
import type { Outcome } from "@/lib/analysis/replay/replay";
import type { Filter } from "@/lib/filter";
import { getSpan } from "@/lib/queries/calendar";
import type { Settings } from "@/lib/settings/schema";
import { addDays, type Day, laterDay } from "@/lib/time/days";
import { amountIn } from "@/lib/usage/usage";
import type { Advice, Proposal, Proposer } from "./proposal";
import { estimateBriefs } from "./proposals/briefs";
import { proposeCacheLifetimes } from "./proposals/cache";
import { proposeCompaction } from "./proposals/compact";
import { proposeLowerTiers } from "./proposals/models";
import { proposeCap, proposeExcerpts } from "./proposals/results";
import { proposeRemovals, proposeShorterInstructions } from "./proposals/setup";
import { MONTH_DAYS, type SavingUnit, savingIn, simulate } from "./simulate";

/** Plain data: `describeAction` puts it into words. */
export interface RankedAction extends Advice {
  /** Over the ranking's days, in its unit. */
  saving: number;
  monthlySaving: number;
  /** Of the spend on those days. */
  share: number;
  /** With these parameters and the same filter, /savings shows the replay that gave the saving. Null for an estimate. */
  replay: Record<string, string[]> | null;
}

export interface Ranking {
  /** The days that were replayed. Null where the filter leaves no call. */
  period: { from: Day; to: Day } | null;
  unit: SavingUnit;
  unpricedCalls: number;
  /** The largest saving first. They overlap, so they do not add up. */
  actions: RankedAction[];
}

const PROPOSERS: Proposer[] = [
  proposeCompaction,
  proposeCap,
  proposeExcerpts,
  proposeRemovals,
  proposeShorterInstructions,
  proposeLowerTiers,
  proposeCacheLifetimes,
];

/** Below this share of the spend, an action is not worth the reader's time. */
const MIN_SHARE = 0.001;
/** A gentler variant is preferred if it saves this much of what the best one does. */
const NEARLY_AS_GOOD = 2 / 3;

/**
 * Replays the filter's latest 30 days under each proposal, since older habits may have been mended already.
 * That takes a few tenths of a second on a heavy month: a page asks through `inReplayWorker`.
 */
export function getRankedActions(db: Db, asked: Filter, settings: Settings, unit: SavingUnit = "cost"): Ranking {
  const span = getSpan(db, asked);
  if (!span) return { period: null, unit, unpricedCalls: 0, actions: [] };
  const to = span.last;
  const period = { from: laterDay(asked.from ?? span.first, addDays(to, 1 - MONTH_DAYS)), to };
  const filter = { ...asked, ...period };

  const situation = { db, filter, settings, unit };
  const groups = PROPOSERS.flatMap((propose) => propose(situation));
  const proposals = groups.flat();
  const scenarios = proposals.map(({ levers }) => levers);
  const { metered, outcomes, perMonth } = simulate(db, filter, settings, scenarios);
  const worth = (saving: number): Pick<RankedAction, "saving" | "monthlySaving" | "share"> => ({
    saving,
    monthlySaving: saving * perMonth,
    share: saving / (amountIn(unit, metered) || 1),
  });
  const replayed = (proposal: Proposal): RankedAction => {
    const { levers, values, ...advice } = proposal;
    const outcome = outcomes[proposals.indexOf(proposal)] as Outcome;
    return {
      ...advice,
      ...worth(savingIn(unit, metered, outcome)),
      values: { ...outcome.effects, ...values },
      replay: { ...leverParams(levers), from: [period.from], to: [period.to] },
    };
  };

  const candidates = groups.map((variants) => variants.map(replayed));
  const estimate = estimateBriefs(situation);
  if (estimate)
    candidates.push([{ ...estimate, ...worth(Math.min(estimate.saving, amountIn(unit, metered))), replay: null }]);
  const actions = candidates.flatMap((variants) => gentlestGood(variants) ?? []).sort((a, b) => b.saving - a.saving);
  return { period, unit, unpricedCalls: metered.unpricedCalls, actions };
}

function gentlestGood(variants: RankedAction[]): RankedAction | undefined {
  const best = Math.max(...variants.map(({ share }) => share));
  return variants.find(({ share }) => share >= Math.max(MIN_SHARE, best * NEARLY_AS_GOOD));
}
