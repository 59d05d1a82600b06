import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { plotted } from "@/components/charts/series";
import { TimeChart } from "@/components/charts/time-chart";
import { isUnpriced } from "@/lib/analysis/ledger/charges";
import type { RuleName } from "@/lib/features/rules/breach";
import type { BreachWeek } from "@/lib/features/rules/queries/weekly-breaches";
import type { Measure } from "@/lib/query/number-formats";
import type { Color } from "@/lib/server/colors";
import type { Page } from "@/lib/server/page";
import { groupBy } from "@/lib/util/collections";
import { useFigures } from "../use-figures";

const COLORS: Record<RuleName, Color> = {
  max_read_lines: "orange",
  never_read_whole: "teal",
  bounded_briefs: "pink",
  context_ceiling: "indigo",
};

/** Lines and not a stack, because one token can be charged to several rules. */
export function BreachCharts({ page, weeks }: { page: Page; weeks: BreachWeek[] }): ReactNode {
  const t = useTranslations("rules");
  const { unit } = useFigures(page);
  const byRule = [...groupBy(weeks, ({ rule }) => rule)];
  const axis = byRule[0]?.[1] ?? [];
  if (axis.length < 2) return null;

  const chart = (label: string, measure: Measure, figureOf: (week: BreachWeek) => number | null): ReactNode => (
    <div className="flex min-w-0 flex-col gap-2">
      <h3 className="text-[13px] font-medium">{label}</h3>
      <TimeChart
        {...{ label, measure }}
        grain="week"
        days={axis.map(({ week }) => week)}
        partial={axis.map(({ partial }) => partial)}
        estimated={measure !== "count"}
        href={`${page.href()}#breaches`}
        series={byRule.map(([rule, rows]) => ({
          label: t(`names.${rule}`),
          color: COLORS[rule],
          values: rows.map(figureOf).map(plotted),
        }))}
      />
    </div>
  );
  return (
    <div className="grid gap-6 lg:grid-cols-2">
      {chart(t("breaches.counts"), "count", ({ breaches }) => breaches)}
      {chart(t("breaches.amounts"), unit, (week) => (unit === "cost" && isUnpriced(week) ? null : week[unit]))}
    </div>
  );
}
