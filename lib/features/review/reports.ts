import { figure, type Report, type Reports, tableOf, UNIT_PARAM as unit } from "@/lib/query/report";
import { getWeekActions } from "./actions";
import { parseReviewOptions } from "./options";
import { getReview } from "./review";
import { getComparedWeek } from "./stretches";
import { inFigures, toTable } from "./table";
import { parseWeek } from "./weeks";
import { type Cause, whyOf } from "./why";

/** What `value` and `reference` measure. */
const FIGURE_NAMES: Record<Cause["name"], string | null> = {
  requests: "requests",
  size: "weighted_per_request",
  models: "model_share",
  misses: "missed_share",
  scripted: "scripted_spend",
  unasked: "unasked_spend",
  prices: null,
};

const review: Report = ({ db, filter, settings, params }) => {
  const week = getReview(db, filter, settings, parseReviewOptions(db, filter, params));
  return toTable(week, getWeekActions(db, week.filter, settings, week.savingUnit), settings.language ?? "en");
};

const why: Report = ({ db, filter, params }) => {
  const week = parseWeek(db, filter, params);
  const { own, baseline, partial } = getComparedWeek(db, filter, week);
  const found = whyOf(own, baseline);
  const causes = found ? inFigures(found).causes : [];
  const table = tableOf(causes, {
    week: () => week,
    cause: ({ name }) => name,
    effect: ({ effect }) => effect,
    unit: () => found?.unit ?? null,
    spent: () => figure(found?.spent),
    usual: () => figure(found?.usual),
    weeks_before: () => baseline.mondays.length,
    unpriced_calls: () => found?.unpricedCalls ?? null,
    partial: () => partial !== null,
    figure: ({ name }) => FIGURE_NAMES[name],
    model: ({ evidence }) => evidence?.models?.join(" ") ?? null,
    value: ({ evidence }) => figure(evidence?.value),
    reference: ({ evidence }) => figure(evidence?.usual),
  });
  if (causes.length > 0) return table;
  return { ...table, whyEmpty: found ? "Nothing moved." : "There is no whole earlier week to compare with." };
};

const week = { value: "day", description: "a day of the week (default: the latest finished week with a call)" };
const text = { value: ["no", "yes"], description: "include the text of requests" };

export const REPORTS = {
  why: { run: why, description: "Why a week cost more or less than those before, by cause", params: { week } },
  review: { run: review, description: "The weekly review, as one table", params: { week, text, unit } },
} satisfies Reports;
