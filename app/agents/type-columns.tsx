import { useTranslations } from "next-intl";
import { type Column, figureColumn } from "@/components/table/data-table";
import { type AgentGroup, GROUP_KEYS, type Grouping } from "@/lib/features/agents/queries/types";
import { about } from "@/lib/query/format";
import { UNKNOWN } from "@/lib/query/number-formats";
import type { Page } from "@/lib/server/page";
import { launchesHref } from "./links";
import { TypeName } from "./type-name";

export const TYPE_SORTS = ["share", "launches", "median", "p90", "duration", "calls", "report", "errors"] as const;
export type TypeSort = (typeof TYPE_SORTS)[number];

export const FIGURES: Record<TypeSort, (group: AgentGroup) => number | null> = {
  launches: (group) => group.launches,
  median: (group) => group.median,
  p90: (group) => group.p90,
  duration: (group) => group.medianDurationMs,
  calls: (group) => group.medianCalls,
  report: (group) => group.medianReportTokens,
  errors: (group) => (group.toolCalls > 0 ? group.toolErrors / group.toolCalls : null),
  share: (group) => group.share,
};

export function useTypeColumns(page: Page, by: Grouping): Column<AgentGroup>[] {
  const t = useTranslations("agents.columns");
  const { format, unit } = page;
  const href = (group: AgentGroup): string =>
    launchesHref(page, Object.fromEntries(GROUP_KEYS[by].map((key) => [key, group[key] ?? ""])));
  const names: Column<AgentGroup>[] = [
    {
      key: "agent",
      header: t("type"),
      term: "agent",
      cell: ({ agent, phase }) => <TypeName page={page} type={{ agent: agent ?? UNKNOWN, phase }} />,
    },
    { key: "model", header: t("model"), cell: ({ model }) => model && format.name("model", model) },
    { key: "effort", header: t("effort"), cell: ({ effort }) => effort ?? t("noEffort") },
  ];
  const figure = (key: TypeSort, write: (value: number | null) => string, secondary = true): Column<AgentGroup> =>
    figureColumn(key, t(key), (group) => write(FIGURES[key](group)), { secondary });
  const size = (value: number | null): string => format.value(unit, value);
  return [
    ...names
      .filter(({ key }) => GROUP_KEYS[by].some((grouped) => grouped === key))
      .map((column, index) => (index === 0 ? { ...column, href } : column)),
    figure("launches", format.count),
    figure("median", size, false),
    figure("p90", size),
    figure("duration", format.duration),
    figure("calls", format.count),
    figure("report", (tokens) => about(format.tokens(tokens))),
    figure("errors", format.percent),
    { ...figure("share", format.percent, false), bar: (group) => group.share ?? 0 },
  ];
}
