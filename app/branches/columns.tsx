import { useTranslations } from "next-intl";
import { type Column, detailColumn, figureColumn } from "@/components/table/data-table";
import { amountIn, type Unit } from "@/lib/facts/usage";
import type { Work } from "@/lib/features/branches/work";
import { UNKNOWN } from "@/lib/query/number-formats";
import type { Page } from "@/lib/server/page";

export const WORK_SORTS = ["amount", "sessions", "days", "commits", "lines"] as const;
export type WorkSort = (typeof WORK_SORTS)[number];

export function sortValueIn(unit: Unit): (work: Work, sort: WorkSort) => number {
  return (work, sort) => {
    if (sort === "lines") return work.linesAdded + work.linesRemoved;
    return sort === "amount" ? amountIn(unit, work) : work[sort];
  };
}

export function useWorkColumns({ format, unit }: Page): Record<WorkSort, Column<Work>> {
  const t = useTranslations();
  const count = (key: "sessions" | "days" | "commits"): Column<Work> =>
    detailColumn(key, t(`branches.columns.${key}`), (row) => format.count(row[key]));
  return {
    sessions: count("sessions"),
    days: count("days"),
    commits: count("commits"),
    lines: detailColumn("lines", t("branches.columns.lines"), ({ linesAdded, linesRemoved }) =>
      linesAdded + linesRemoved > 0 ? `+${format.count(linesAdded)} −${format.count(linesRemoved)}` : "0",
    ),
    amount: figureColumn(
      "amount",
      t(`kit.units.${unit}.label`),
      (row) => (row.calls > 0 ? format.usage(unit, row) : UNKNOWN),
      { bar: (row) => amountIn(unit, row) },
    ),
  };
}
