import { type Comparison, changeParams, measureOf, verdictName } from "@/lib/features/changes";
import { describeAction, type Ranking } from "@/lib/features/savings";
import { filterParams } from "@/lib/query/filter";
import { about } from "@/lib/query/format";
import { hrefWith } from "@/lib/query/links";
import { type OpenVerdict, type Review, TOP_ACTIONS } from "./review";
import { MARKED, type Passage, type Wording } from "./wording";

export function describeVerdicts({ verdicts, filter }: Review, { t, format }: Wording): Passage | null {
  if (verdicts.length === 0) return null;
  const aimOf = ({ comparisons, metric }: OpenVerdict) =>
    comparisons.find((one) => one.metric === metric) as Comparison;
  const mediansOf = (change: OpenVerdict): string => {
    const { before, after } = aimOf(change);
    const measure = measureOf(change.metric, change.unit);
    const subject = t(`changes.metrics.${change.metric}.subject`);
    if (!before || !after) return subject;
    const [from, to] = [format.value(measure, before.median), format.value(measure, after.median)];
    return t("review.verdicts.moved", { subject, from, to });
  };
  const outcomeOf = (change: OpenVerdict): string => {
    const [comparison, { crossed }] = [aimOf(change), change];
    const verdict = t(`changes.verdicts.${verdictName(comparison)}`);
    const size =
      comparison.verdict !== "unclear" && comparison.ratio ? ` (${format.change(comparison.ratio - 1)})` : "";
    return `${verdict}${size}${crossed > 0 ? `, ${t("changes.list.crosses", { count: crossed })}` : ""}`;
  };
  const params = filterParams({ ...filter, from: null, to: null });
  return {
    id: "verdicts",
    title: t("review.verdicts.title"),
    answer: t.markup("review.verdicts.answer", { ...MARKED, count: verdicts.length }),
    table: {
      columns: [
        { header: t("changes.list.change") },
        { header: t("review.verdicts.medians") },
        { header: t("changes.columns.verdict"), numeric: true },
      ],
      isStacked: true,
      rows: verdicts.map((change) => ({
        href: hrefWith("/changes", params, { ...changeParams(change), unit: change.unit }),
        cells: [
          [change.label, change.project, format.day(change.day)].filter(Boolean).join(" · "),
          mediansOf(change),
          outcomeOf(change),
        ],
      })),
    },
    note: t("review.verdicts.note"),
  };
}

export function describeActions(
  { filter }: Review,
  { actions, period, unit }: Ranking,
  { t, format, locale }: Wording,
): Passage | null {
  const [first] = actions;
  if (!first || !period) return null;
  return {
    id: "actions",
    title: t("review.actions.title"),
    answer: t.markup("review.actions.answer", { ...MARKED, amount: format.named(unit, first.monthlySaving) }),
    table: {
      columns: [
        { header: t("review.actions.action") },
        { header: t("review.actions.saving"), numeric: true },
        { header: t("review.actions.share"), numeric: true },
      ],
      rows: actions.slice(0, TOP_ACTIONS).map((action) => ({
        href: hrefWith("/savings", filterParams({ ...filter, from: period.from }), { unit }),
        cells: [
          describeAction(action, locale).title,
          about(format.value(unit, action.monthlySaving), !action.replay),
          format.percent(action.share),
        ],
      })),
    },
    note: t("review.actions.note", { dates: format.dates(period.from, period.to) }),
  };
}
