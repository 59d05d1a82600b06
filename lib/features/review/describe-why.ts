import { knownAmount } from "@/lib/facts/usage";
import { describeAction, type Ranking } from "@/lib/features/savings";
import { CRITERIA } from "@/lib/query/filter";
import { type Steps, UNKNOWN } from "@/lib/query/number-formats";
import { sumBy } from "@/lib/util/collections";
import { printable } from "@/lib/util/text";
import type { Review } from "./review";
import { type Cause, inSteps, type Why } from "./why";
import { MARKED, type Passage, type Wording } from "./wording";

/** A sentence names this many causes, and adds up the rest. */
const NAMED_CAUSES = 3;

function asShown(why: Why, { format }: Wording): Why & { steps: Steps } {
  const steps = format.steps(why.unit, Math.min(why.spent, why.usual));
  return { ...inSteps(why, steps.size), steps };
}

function nameOf({ name, effect }: Cause, { t }: Wording): string {
  return t(`review.why.causes.${name}`, { way: effect > 0 ? "up" : "down" });
}

function tellCost({ filter, total, partial, why }: Review, wording: Wording): string {
  const { t, format } = wording;
  const names = CRITERIA.flatMap((criterion) =>
    filter[criterion].map((name) => printable(format.name(criterion, name))),
  );
  const week = t("review.summary.week", {
    day: format.date(filter.from),
    count: names.length,
    names: format.list(names),
  });
  if (total.calls === 0) return t("review.summary.idle", { week });
  const values = { ...MARKED, week, requests: total.requests, isOver: String(partial !== "under_way") };
  if (knownAmount("cost", total) === null) {
    return t.markup("review.summary.unpriced", { ...values, amount: format.spent("weighted", total) });
  }
  // As precise as the next sentence, which takes the usual week from it.
  const shown = why?.unit === "cost" && asShown(why, wording);
  const amount = shown && shown.spent > 0 ? shown.steps.write(shown.spent) : format.cost(total.cost);
  return t.markup("review.summary.cost", { ...values, amount, unpriced: total.unpricedCalls });
}

function tellWhy({ why, baselineWeeks: weeks, partial }: Review, wording: Wording): string {
  const { t, format } = wording;
  if (!why) return t("review.summary.noBaseline");
  const { unit, unpricedCalls, spent, usual, causes, steps } = asShown(why, wording);
  const named = causes.length > NAMED_CAUSES + 1 ? causes.slice(0, NAMED_CAUSES) : causes;
  const parts = [
    ...named.map((cause) => ({ effect: cause.effect, name: nameOf(cause, wording) })),
    { effect: sumBy(causes.slice(named.length), ({ effect }) => effect), name: t("review.summary.rest") },
  ];
  const listed = (sign: number): string =>
    format.list(
      parts.filter(({ effect }) => effect * sign > 0).map(({ effect, name }) => `${name} (${steps.signed(effect)})`),
    );
  const sign = spent < usual ? -1 : 1;
  const [drivers, brakes] = [listed(sign), listed(-sign)];
  return t.markup("review.summary.why", {
    ...MARKED,
    basis: unit === "cost" && unpricedCalls > 0 ? "priced" : unit,
    way: spent === usual ? "same" : spent > usual ? "up" : "down",
    change: steps.write(Math.abs(spent - usual)),
    baseline: t(partial === "under_way" ? "review.summary.sameDays" : "review.summary.baseline", { weeks }),
    usual: steps.write(usual),
    causes:
      drivers &&
      t(`review.summary.${spent === usual ? "offset" : brakes ? "despite" : "because"}`, { drivers, brakes }),
  });
}

export function tellAction({ filter }: Review, ranking: Ranking, { t, format, locale }: Wording): string {
  const { actions, period, unit, hasTooLittle } = ranking;
  const [first] = actions;
  if (!first || !period) return t(hasTooLittle ? "review.actions.tooLittle" : "review.actions.none");
  return t.markup("review.summary.action", {
    ...MARKED,
    action: printable(describeAction(first, locale).title),
    isReplayed: String(first.replay !== null),
    amount: format.named(unit, first.saving),
    isWeek: String(period.from === filter.from),
    dates: format.dates(period.from, period.to),
  });
}

/** What the week cost and why it moved. The third sentence, `tellAction`, waits for a replay. */
export function tellSpend(review: Review, wording: Wording): string[] {
  return [tellCost(review, wording), tellWhy(review, wording)];
}

/** From the usual week to this one, a cause at a time. Null where there is none. */
export function describeWhy({ why }: Review, wording: Wording): Passage | null {
  const shown = why && asShown(why, wording);
  if (!shown?.causes.length) return null;
  const { t, format } = wording;
  const { unit, spent, usual, causes, steps } = shown;
  const cellsOf = (cause: Cause): string[] => {
    const { name, effect, evidence } = cause;
    const label = nameOf(cause, wording);
    const models = evidence?.models?.map((model) => format.name("model", model)) ?? [];
    return [
      label.charAt(0).toUpperCase() + label.slice(1),
      t(`review.why.figures.${name}`, { models: format.list(models) }),
      ...(["value", "usual"] as const).map((key) =>
        evidence ? format.value(evidence.measure, evidence[key]) : UNKNOWN,
      ),
      steps.signed(effect),
    ];
  };
  return {
    id: "why",
    title: t("review.why.title"),
    answer: t.markup("review.why.answer", {
      ...MARKED,
      usual: steps.write(usual),
      spent: format.named(unit, steps.write(spent)),
      change: steps.signed(spent - usual),
    }),
    table: {
      columns: [
        { header: t("review.why.cause") },
        { header: t("review.why.figure"), secondary: true },
        { header: t("review.figures.week"), numeric: true, secondary: true },
        { header: t("review.figures.usual"), numeric: true, secondary: true },
        { header: t("review.why.effect"), numeric: true, lead: true },
      ],
      rows: causes.map((cause) => ({ cells: cellsOf(cause) })),
    },
    note: t("review.why.note"),
  };
}
