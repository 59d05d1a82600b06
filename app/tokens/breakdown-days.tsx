import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Column, DataTable, figureColumn } from "@/components/table/data-table";
import { rowsInView } from "@/components/table/table-view";
import { amountIn } from "@/lib/facts/usage";
import type { ParamChanges } from "@/lib/query/links";
import { UNKNOWN } from "@/lib/query/number-formats";
import type { DayRow } from "@/lib/query/periods";
import type { Spend } from "@/lib/query/spend";
import { type BreakdownPart, useFolded } from "./breakdown-parts";
import type { Tab } from "./tab";

const MOST_COLUMNS = 24;

/** The strongest tint, in percent, on which text stays readable. */
const DEEPEST_TINT = 35;

/** A row for each day and a column for each part, tinted by size. */
export function BreakdownDays({ tab, parts: all }: { tab: Tab; parts: BreakdownPart[] }): ReactNode {
  const t = useTranslations();
  const parts = useFolded(tab, all, MOST_COLUMNS);
  const { page, daily, view } = tab;
  const { unit, format } = page;
  const rows = rowsInView(daily, view.dayTable, ({ day }) => day);
  const sizeOf = (spend: Spend | undefined): number => (spend ? amountIn(unit, spend) : 0);
  const largest = Math.max(...parts.flatMap(({ periods }) => rows.map(({ day }) => sizeOf(periods.get(day)))));
  const on = (day: string): ParamChanges => ({ range: null, from: day, to: day });

  function tinted(spend: Spend | undefined): ReactNode {
    if (!spend) return <span className="px-1.5 text-muted">{UNKNOWN}</span>;
    const tint = Math.ceil((DEEPEST_TINT * sizeOf(spend)) / (largest || 1));
    return (
      <span
        className="-my-1 block rounded px-1.5 py-1"
        style={{ background: `color-mix(in srgb, var(--color-blue) ${tint}%, transparent)` }}
      >
        {format.usage(unit, spend)}
      </span>
    );
  }

  const columns: Column<DayRow>[] = [
    {
      key: "day",
      header: t("kit.chart.day"),
      cell: ({ day }) => <span className="whitespace-nowrap">{format.date(day)}</span>,
    },
    ...parts.map(
      ({ name, periods, hrefWithin }): Column<DayRow> =>
        figureColumn(`part ${name}`, name, ({ day }) => tinted(periods.get(day)), {
          href: ({ day }) => (periods.has(day) && hrefWithin?.(on(day))) || null,
        }),
    ),
    figureColumn("total", t("tokens.breakdown.total"), (row) => (row.calls > 0 ? format.usage(unit, row) : UNKNOWN), {
      href: ({ day, calls }) => (calls > 0 && tab.link("/sessions", on(day))) || null,
    }),
  ];
  return (
    <DataTable
      label={t("tokens.breakdown.title")}
      columns={columns}
      rows={rows}
      rowKey={({ day }) => day}
      view={view.dayTable}
      total={daily.length}
    />
  );
}
