import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { plotted, type TimeSeries } from "@/components/charts/series";
import { TimeChart } from "@/components/charts/time-chart";
import { Swatch } from "@/components/swatch";
import { type Column, DataTable, detailColumn, figureColumn } from "@/components/table/data-table";
import { amountIn, knownAmount, shareIn } from "@/lib/facts/usage";
import { withDistinctColors } from "@/lib/server/colors";
import { type BreakdownPart, useFolded } from "./breakdown-parts";
import type { Tab } from "./tab";

const MOST_PARTS = 8;

export function BreakdownChart({ tab, parts: all }: { tab: Tab; parts: BreakdownPart[] }): ReactNode {
  const t = useTranslations();
  const folded = useFolded(tab, all, MOST_PARTS);
  // Drawing only the largest of a team would rank its people, so a large one gets the table alone.
  const isLargeTeam = tab.view.by === "source" && folded.length < all.length;
  const parts = isLargeTeam ? all : withDistinctColors(folded);
  const { page, axis, view } = tab;
  const { unit, format } = page;
  const other = unit === "cost" ? "billable" : "cost";
  const series = parts.map(({ name, color, total, periods, hrefWithin }): TimeSeries => {
    const spends = axis.days.map((day) => periods.get(day));
    const values = spends.map((spend) => plotted(spend ? knownAmount(unit, spend) : 0));
    const isPartlyPriced = unit === "cost" && total.unpricedCalls > 0;
    const isMinimum = isPartlyPriced ? spends.map((spend) => Boolean(spend?.unpricedCalls)) : undefined;
    return { label: name, color, shape: "bar", values, isMinimum, href: hrefWithin?.() };
  });
  const columns: Column<BreakdownPart>[] = [
    {
      key: "name",
      header: t(`tokens.options.${view.by}`),
      wide: true,
      cell: ({ name, color }) => (isLargeTeam ? name : <Swatch color={color}>{name}</Swatch>),
      href: (part) => part.hrefWithin?.() ?? null,
    },
    detailColumn("calls", t("glossary.call.label"), ({ total }) => format.count(total.calls)),
    detailColumn(other, t(`kit.units.${other}.label`), ({ total }) => format.usage(other, total)),
    figureColumn(unit, t(`kit.units.${unit}.label`), ({ total }) => format.usage(unit, total)),
    figureColumn("share", t("tokens.breakdown.share"), ({ total }) => format.percent(shareIn(unit, total, tab.total)), {
      bar: ({ total }) => amountIn(unit, total),
      barColor: isLargeTeam ? undefined : ({ color }) => color,
    }),
  ];
  const label = t("tokens.breakdown.title");
  const table = { label, columns, rows: parts, rowKey: ({ name }: BreakdownPart) => name };
  if (isLargeTeam) return <DataTable {...table} view={view.sourceTable} />;
  return (
    <>
      {tab.hasDays && <TimeChart {...axis} label={label} measure={unit} series={series} href={tab.link("/sessions")} />}
      <DataTable {...table} />
    </>
  );
}
