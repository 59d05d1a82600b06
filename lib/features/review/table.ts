import type { Locale } from "@/i18n/locales";
import { knownAmount } from "@/lib/facts/usage";
import { measureOf } from "@/lib/features/changes";
import { describeAction, type Ranking } from "@/lib/features/savings";
import { formatFor } from "@/lib/query/format";
import { figure, snakeCase, type Table, tableOf } from "@/lib/query/report";
import { dayAt } from "@/lib/util/zones";
import { requestName } from "./describe-spend";
import { type Review, TOP_ACTIONS } from "./review";
import { inSteps, type Why } from "./why";

/** One figure of a review. */
interface Line {
  section: string;
  name: string;
  detail?: string | null;
  day?: string;
  unit: string;
  value: number | null;
  /** What it is set against: the weeks before, the budget, or the days before a change. */
  reference?: number | null;
  verdict?: string;
  interval?: { low: number; high: number } | null;
  text?: string;
  turn?: string;
}

const MILLION = 1_000_000;

/** To a report's six decimals, at which the effects still add up. */
export function inFigures(why: Why): Why {
  const causes = inSteps(why, 1 / MILLION).causes.map((cause) => ({ ...cause, effect: cause.effect / MILLION }));
  return { ...why, causes };
}

function linesOf(review: Review, ranking: Ranking, locale: Locale): Line[] {
  const { unit, budget, why } = review;
  return [
    ...review.figures.map(({ name, measure, value, usual }) => {
      return { section: "figure", name: snakeCase(name), unit: measure, value, reference: usual };
    }),
    ...(why
      ? inFigures(why).causes.map(({ name, effect }) => ({ section: "cause", name, unit: why.unit, value: effect }))
      : []),
    ...review.days.map(({ day, value, usual }) => ({ section: "day", name: day, day, unit, value, reference: usual })),
    ...(budget ? (["spent", "projected"] as const) : []).map((name) => {
      return {
        section: "budget",
        name,
        unit: budget?.unit ?? unit,
        value: budget?.[name] ?? null,
        reference: budget?.amount,
      };
    }),
    ...review.moversInUnit.map(({ kind, name, value, usual }) => ({
      section: "mover",
      name,
      detail: kind,
      unit,
      value,
      reference: usual,
    })),
    ...review.requests.map((row) => ({
      section: "request",
      name: requestName(row, formatFor(locale, review.filter.zone, null)),
      turn: `${row.session}#${row.number}`,
      detail: row.project,
      day: dayAt(row.at, review.filter.zone),
      unit: "cost",
      value: knownAmount("cost", row),
      text: row.text,
    })),
    ...review.verdicts.flatMap(({ day, label, unit, comparisons }) =>
      comparisons.map(({ metric, before, after, verdict, interval }) => ({
        ...{ section: "verdict", name: label, detail: metric, day, verdict, interval },
        unit: measureOf(metric, unit),
        value: after?.median ?? null,
        reference: before?.median,
      })),
    ),
    ...ranking.actions.slice(0, TOP_ACTIONS).map((action) => ({
      section: "action",
      name: describeAction(action, locale).title,
      detail: action.replay ? "simulated" : "estimated",
      unit: ranking.unit,
      value: action.monthlySaving,
    })),
  ];
}

export function toTable(review: Review, ranking: Ranking, locale: Locale): Table {
  return tableOf(linesOf(review, ranking, locale), {
    week: () => review.filter.from,
    section: (line) => line.section,
    name: (line) => line.name,
    detail: (line) => line.detail ?? null,
    day: (line) => line.day ?? null,
    unit: (line) => line.unit,
    value: (line) => figure(line.value),
    reference: (line) => figure(line.reference),
    ratio: ({ value, reference }) => (value !== null && reference ? figure(value / reference) : null),
    ratio_low: (line) => figure(line.interval?.low),
    ratio_high: (line) => figure(line.interval?.high),
    verdict: (line) => line.verdict ?? null,
    text: (line) => line.text || null,
    turn: (line) => line.turn ?? null,
  });
}
