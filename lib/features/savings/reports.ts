import { FEWEST_RUNS } from "@/lib/analysis/fewest-runs";
import type { Usage } from "@/lib/facts/usage";
import { filterParams, parseChoice } from "@/lib/query/filter";
import { hrefWith } from "@/lib/query/links";
import {
  dollars,
  fields,
  figure,
  type Report,
  type Reports,
  rounded,
  tableOf,
  USAGE_COLUMNS,
} from "@/lib/query/report";
import { describeAction } from "./describe-action";
import { FEWEST_DAYS, getRankedActions, type Ranking } from "./ranked-actions";
import { getReceipt } from "./receipt";
import { LEVER_OPTIONS } from "./replay/lever-options";
import { parseLevers } from "./replay/lever-params";
import { SAVING_UNITS, savingIn } from "./simulate";
import { getTiers } from "./tiers";

const savings: Report = ({ db, filter, settings, params }) => {
  const { metered, alone, together, perMonth } = getReceipt(db, filter, settings, parseLevers(params));
  const lines: { lever: string; outcome: Usage }[] = [
    { lever: "none", outcome: metered },
    ...alone,
    { lever: "together", outcome: together },
  ];
  const rows = lines.map(({ lever, outcome }) => ({ lever, ...outcome }));
  const savedDollars = (row: Usage, scale: number): number | null =>
    metered.cost === 0 && metered.unpricedCalls > 0 ? null : dollars(savingIn("cost", metered, row) * scale);
  return tableOf(rows, {
    lever: (row) => row.lever,
    basis: (row) => (row.lever === "none" ? "measured" : "simulated"),
    saving_usd: (row) => savedDollars(row, 1),
    monthly_saving_usd: (row) => savedDollars(row, perMonth),
    saving_weighted: (row) => rounded(savingIn("weighted", metered, row), 2),
    ...USAGE_COLUMNS,
    monthly_saving_weighted: (row) => rounded(savingIn("weighted", metered, row) * perMonth, 2),
  });
};

const actions: Report = ({ db, filter, settings, params }) => {
  const unit = parseChoice(params, "unit", SAVING_UNITS, "cost");
  const ranking = getRankedActions(db, filter, settings, unit);
  const { period, actions } = ranking;
  const rows = actions.map((action) => ({ ...action, ...describeAction(action, settings.language ?? "en") }));
  const table = tableOf(rows, {
    action: (row) => row.kind,
    title: (row) => row.title,
    basis: (row) => (row.replay ? "simulated" : "estimated"),
    unit: () => unit,
    monthly_saving: (row) => figure(row.monthlySaving),
    saving: (row) => figure(row.saving),
    share: (row) => rounded(row.share, 4),
    from: () => period?.from ?? null,
    to: () => period?.to ?? null,
    replay: (row) => row.replay && hrefWith("/savings", filterParams(filter), { ...row.replay, unit }),
    ...fields("evidence", "how"),
    apply: (row) => row.snippet,
    client: (row) => row.client.name,
  });
  return rows.length > 0 ? table : { ...table, whyEmpty: whyNoAction(ranking) };
};

function whyNoAction({ hasTooLittle, unit, unpricedCalls }: Ranking): string {
  if (hasTooLittle) {
    return `Too little to advise on: it takes ${FEWEST_RUNS} conversations or sub-agents, on ${FEWEST_DAYS} different days.`;
  }
  if (unit === "cost" && unpricedCalls > 0)
    return "No action by cost, but some calls have no price: try --unit weighted.";
  return "No action would have saved enough to be worth your time.";
}

const modelTiers: Report = ({ db, filter, settings }) =>
  tableOf(getTiers(db, filter, settings), {
    ...fields("agent", "launches"),
    models: (row) => row.models.join(" "),
    lower_models: (row) => row.model,
    cost_usd: (row) => figure(row.cost),
    lower_cost_usd: (row) => figure(row.lowerCost),
    saving_usd: (row) => figure(row.saving),
    too_large: (row) => row.tooLarge,
    ...fields("mechanical", "recommended"),
    client: (row) => row.client.name,
  });

const savingUnit = { value: SAVING_UNITS, description: "of the savings" };

export const REPORTS = {
  savings: {
    run: savings,
    description: "What some levers would have saved, alone and together",
    params: LEVER_OPTIONS,
  },
  actions: {
    run: actions,
    description: "What to do to spend less, the largest saving first",
    params: { unit: savingUnit },
  },
  "model-tiers": { run: modelTiers, description: "What each agent type would have cost on a smaller model" },
} satisfies Reports;
