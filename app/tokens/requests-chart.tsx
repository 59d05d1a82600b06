import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { plotted, type TimeChartProps, type TimeSeries } from "@/components/charts/series";
import { TimeChart } from "@/components/charts/time-chart";
import { EmptyState } from "@/components/empty-state";
import { perRequest, typedAmount, wholeTypedAmount } from "@/lib/facts/typed";
import { knownAmount } from "@/lib/facts/usage";
import type { Measure } from "@/lib/query/number-formats";
import type { Period, WeekRow } from "@/lib/query/periods";
import { splitsRequests } from "@/lib/query/request-scope";
import type { Tab } from "./tab";

/** `base` is the week that the indexed chart counts as 100. */
export function RequestsChart({ tab, base }: { tab: Tab; base: WeekRow | undefined }): ReactNode {
  const t = useTranslations("tokens.requests");
  const glossary = useTranslations("glossary");
  const unitName = useTranslations("kit.units")(`${tab.page.unit}.label`);
  const { page, periods, axis, total, view } = tab;
  const { unit } = page;
  const column = (figureOf: (period: Period) => number | null): TimeSeries["values"] =>
    periods.map((period) => plotted(figureOf(period)));
  const chart = (measure: Measure, series: TimeSeries[], threshold?: TimeChartProps["threshold"]): ReactNode => (
    <TimeChart {...axis} {...{ measure, series, threshold }} label={t("title")} href={tab.link("/sessions")} />
  );
  const requests: TimeSeries = {
    label: glossary(splitsRequests(page.filter) ? "involved.label" : "request.label"),
    color: "orange",
    strong: true,
    values: column((period) => period.requests),
  };
  const hasScripts = total.scriptedRequests > 0 || periods.some((period) => period.ofScripts.calls > 0);
  const spent: TimeSeries = {
    label: hasScripts ? t("withoutScripts", { unit: unitName }) : unitName,
    color: "blue",
    values: column((period) => typedAmount(unit, period)),
  };

  switch (view.requests) {
    case "both": {
      const scripts: TimeSeries = {
        label: t("ofScripts"),
        color: "sky",
        shape: "bar",
        values: column((period) => knownAmount(unit, period.ofScripts)),
        notes: periods.map(({ scriptedRequests }) => t("scriptedCount", { count: scriptedRequests })),
      };
      return chart(unit, [
        { ...spent, shape: "bar" },
        ...(hasScripts ? [scripts] : []),
        { ...requests, rightAxis: "count" },
      ]);
    }
    case "indexed": {
      if (!base) return <EmptyState title={t("noBase")} />;
      const periodsInWeek = axis.grain === "week" ? 1 : 7;
      const indexed = (series: TimeSeries, inBase: number): TimeSeries => ({
        ...series,
        strong: true,
        values: series.values.map((value) => value && Math.round((100 * periodsInWeek * value) / inBase)),
      });
      const whole = { ...spent, values: column((period) => wholeTypedAmount(unit, period)) };
      const series = [indexed(whole, typedAmount(unit, base) ?? 0), indexed(requests, base.requests)];
      const threshold = {
        value: 100,
        label: t("base", { grain: axis.grain, week: page.format.dayAmong(base.week, axis.days) }),
      };
      return chart("count", series, threshold);
    }
    case "each":
      return chart(unit, [
        {
          label: t("perRequest", { unit: unitName }),
          color: "blue",
          strong: true,
          values: column((period) => perRequest(unit, period)),
        },
      ]);
    case "projects":
      return chart("count", [
        { label: t("projects"), color: "teal", shape: "bar", values: column((period) => period.projects.size) },
      ]);
  }
}
