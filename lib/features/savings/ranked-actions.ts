import type { Db } from "@/db/connection";
import { FEWEST_RUNS } from "@/lib/analysis/fewest-runs";
import { amountIn, sumUsage } from "@/lib/facts/usage";
import { getSpan } from "@/lib/query/calendar";
import { everything, type Filter } from "@/lib/query/filter";
import type { Settings } from "@/lib/settings/schema";
import { addDays, type Day, laterDay } from "@/lib/util/days";
import type { Advice, Proposer, Situation } from "./proposal";
import { estimateBriefs } from "./proposals/briefs";
import { proposeCap, proposeExcerpts } from "./proposals/results";
import { proposeCacheLifetimes, proposeCheaperModels, proposeCompaction } from "./proposals/settings";
import { proposeRemovals, proposeShorterInstructions } from "./proposals/setup";
import { getClientsInView } from "./queries/clients";
import { getModelUse } from "./queries/model-use";
import { leverParams } from "./replay/lever-params";
import type { Outcome } from "./replay/replay";
import { MONTH_DAYS, type SavingUnit, savingIn, simulate } from "./simulate";
import { findLosers, isWorthSaying } from "./worth-saying";

/** Plain data: `describeAction` puts it into words. */
export interface RankedAction extends Advice {
  /** Whose calls it replays, and whose setting it gives. It is named where the archive holds several. */
  client: { name: string; label: string; isNamed: boolean };
  /** Over the ranking's days, in its unit. */
  saving: number;
  monthlySaving: number;
  /** Of all the spend in view on those days. */
  share: number;
  /** With these parameters and the same filter, /savings shows the replay that gave the saving. Null for an estimate. */
  replay: Record<string, string[]> | null;
}

export interface Ranking {
  /** The days that were replayed. Null where the filter leaves no call. */
  period: { from: Day; to: Day } | null;
  unit: SavingUnit;
  unpricedCalls: number;
  /** No client has enough calls in the period to tell a habit from an accident. */
  hasTooLittle: boolean;
  /** The largest saving first. They overlap, so they do not add up. */
  actions: RankedAction[];
  /** A cheaper main model changes the work itself, so it is shown but never recommended. */
  tradeOffs: RankedAction[];
}

const PROPOSERS: Proposer[] = [
  proposeCompaction,
  proposeCap,
  proposeExcerpts,
  proposeRemovals,
  proposeShorterInstructions,
  proposeCheaperModels,
  proposeCacheLifetimes,
];

export const FEWEST_DAYS = 3;
/** A gentler variant is preferred if it saves this much of what the best one does. */
const NEARLY_AS_GOOD = 2 / 3;

/**
 * Replays the filter's latest 30 days under each proposal, since older habits may have been mended already.
 * That takes a few tenths of a second on a heavy month: a page asks through `inWorker`.
 */
export function getRankedActions(db: Db, asked: Filter, settings: Settings, unit: SavingUnit = "cost"): Ranking {
  const span = getSpan(db, asked);
  if (!span) return { period: null, unit, unpricedCalls: 0, hasTooLittle: true, actions: [], tradeOffs: [] };
  const to = span.last;
  const period = { from: laterDay(asked.from ?? span.first, addDays(to, 1 - MONTH_DAYS)), to };
  const clients = getClientsInView(db, { ...asked, ...period });
  const total = sumUsage(clients.flatMap(({ filter }) => getModelUse(db, filter)));
  const isNamed = getClientsInView(db, everything(asked.zone)).length > 1;

  const byClient = clients
    .filter(({ filter }) => new Set(getModelUse(db, filter).map(({ day }) => day)).size >= FEWEST_DAYS)
    .map((client) => {
      const situation = { db, client, filter: { ...client.filter, ...period }, settings, unit };
      const named = { name: client.name, label: client.label, isNamed };
      return findActions(situation, amountIn(unit, total))?.map((action) => ({ ...action, client: named }));
    });
  const found = byClient.flatMap((actions) => actions ?? []).sort((a, b) => b.saving - a.saving);
  return {
    period,
    unit,
    unpricedCalls: total.unpricedCalls,
    hasTooLittle: !byClient.some(Boolean),
    actions: found.filter(({ kind }) => kind !== "mainModel"),
    tradeOffs: found.filter(({ kind }) => kind === "mainModel"),
  };
}

type Found = Omit<RankedAction, "client">;

/** Null where the client has too few conversations to go by. */
function findActions(situation: Situation, spend: number): Found[] | null {
  const { db, client, filter, settings, unit } = situation;
  const groups = PROPOSERS.flatMap((propose) => propose(situation));
  const scenarios = groups.flat().map(({ levers }) => levers);
  const { metered, outcomes, perMonth } = simulate(db, filter, settings, scenarios);
  if (metered.runs < FEWEST_RUNS) return null;
  const scale = { spend, perMonth };
  const worth = (saving: number): Pick<Found, "saving" | "monthlySaving" | "share"> => ({
    saving,
    monthlySaving: saving * perMonth,
    share: saving / spend,
  });

  const worthy = scenarios.filter((_, index) => {
    const outcome = outcomes[index] as Outcome;
    return isWorthSaying(unit, savingIn(unit, metered, outcome), outcome.bestRun[unit], scale);
  });
  const losers = findLosers(db, filter, settings, unit, worthy);
  const actions = groups.flatMap((variants) => {
    const sound = variants.filter(({ levers }) => worthy.includes(levers) && !losers.has(levers));
    const replayed = sound.map(({ levers, values, ...advice }) => {
      const outcome = outcomes[scenarios.indexOf(levers)] as Outcome;
      return {
        ...advice,
        ...worth(savingIn(unit, metered, outcome)),
        values: { ...outcome.effects, ...values },
        replay: { ...leverParams(levers), client: [client.name], from: [filter.from], to: [filter.to] },
      };
    });
    return gentlestGood(replayed) ?? [];
  });

  const estimate = estimateBriefs(situation);
  if (!estimate || !isWorthSaying(unit, estimate.saving, 0, scale)) return actions;
  return [...actions, { ...estimate, ...worth(Math.min(estimate.saving, amountIn(unit, metered))), replay: null }];
}

function gentlestGood(variants: Found[]): Found | undefined {
  const best = Math.max(...variants.map(({ saving }) => saving));
  return variants.find(({ saving }) => saving >= best * NEARLY_AS_GOOD);
}
