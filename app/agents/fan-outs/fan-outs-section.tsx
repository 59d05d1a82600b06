import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { EmptyState } from "@/components/empty-state";
import { EMPHASIS, Section } from "@/components/section";
import { type Column, DataTable, detailColumn } from "@/components/table/data-table";
import { sortRows, type TableView } from "@/components/table/table-view";
import { Term } from "@/components/term";
import { useTitle } from "@/components/use-title";
import type { FanOut } from "@/lib/features/agents/analysis/summary";
import { about } from "@/lib/query/format";
import { ALL_HISTORY, NO_DIMENSIONS } from "@/lib/query/links";
import { UNKNOWN } from "@/lib/query/number-formats";
import type { Page } from "@/lib/server/page";
import { sumBy } from "@/lib/util/collections";
import { launchesHref } from "../links";
import { typeLabel } from "../type-name";

export const FAN_OUT_SORTS = ["size", "multiple", "agents", "prefix", "prefixCost", "repeated", "started"] as const;
type Sort = (typeof FAN_OUT_SORTS)[number];

const FIGURES: Record<Sort, (fanOut: FanOut) => number | null> = {
  size: ({ size }) => size,
  multiple: ({ multiple }) => multiple,
  agents: ({ members }) => members.length,
  prefix: ({ meanPrefix }) => meanPrefix,
  prefixCost: ({ prefixCost }) => prefixCost,
  repeated: ({ repeatedCost }) => repeatedCost,
  started: ({ first }) => first.at,
};

interface FanOutsSectionProps {
  page: Page;
  fanOuts: FanOut[];
  view: TableView<Sort>;
}

export function FanOutsSection({ page, fanOuts, view }: FanOutsSectionProps): ReactNode {
  const t = useTranslations("agents");
  const glossary = useTranslations("glossary");
  const titleOf = useTitle();
  const { format, unit } = page;
  const title = t("fanOuts.title");
  const [largest] = fanOuts;
  if (!largest) {
    return (
      <Section id="fan-outs" title={title}>
        <EmptyState title={t("fanOuts.none")}>{glossary("fanOut.text")}</EmptyState>
      </Section>
    );
  }

  const figure = (key: Sort, cell: (fanOut: FanOut) => string, traits?: Partial<Column<FanOut>>): Column<FanOut> =>
    detailColumn(key, t(`fanOuts.columns.${key}`), cell, traits);
  const columns: Column<FanOut>[] = [
    {
      key: "task",
      header: t("fanOuts.columns.task"),
      wide: true,
      href: ({ first }) => page.sessionHref(first.session, { run: first.id }),
      cell: ({ first, members, repeated }) => (
        <>
          {titleOf(first.title, first.session)}
          <span className="block truncate text-xs leading-5 text-muted">
            {repeated.some(({ kind }) => kind === "question") && (
              <span className="text-warn">{t("repeated.kinds.question")} · </span>
            )}
            {[...new Set(members.map((member) => typeLabel(format, member)))].join(", ")}
          </span>
        </>
      ),
    },
    figure("started", ({ first }) => format.moment(first.at)),
    figure("agents", ({ members }) => format.count(members.length), {
      secondary: false,
      href: ({ id }) => launchesHref(page, { ...NO_DIMENSIONS, ...ALL_HISTORY, "fan-out": id }),
    }),
    figure("size", ({ size }) => format.value(unit, size), { secondary: false }),
    figure("multiple", ({ multiple }) => format.times(multiple)),
    figure("prefix", ({ meanPrefix }) => about(format.tokens(meanPrefix))),
    figure("prefixCost", ({ prefixCost }) => about(format.cost(prefixCost))),
    figure("repeated", (row) => (row.repeatedTokens > 0 ? about(format.cost(row.repeatedCost)) : UNKNOWN), {
      href: ({ id, repeatedTokens }) => (repeatedTokens > 0 ? `${page.href({ "fan-out": id })}#repeated` : null),
    }),
  ];
  const answer = t.rich(largest.multiple === null ? "fanOuts.unsized" : "fanOuts.answer", {
    ...EMPHASIS,
    term: (text) => <Term name="fanOut">{text}</Term>,
    count: fanOuts.length,
    launches: sumBy(fanOuts, ({ members }) => members.length),
    agents: largest.members.length,
    size: format.named(unit, largest.size),
    multiple: format.times(largest.multiple),
    prefix: about(format.tokens(largest.meanPrefix)),
  });
  const note = t.rich("fanOuts.note", { prefix: (text) => <Term name="prefix">{text}</Term> });
  const rows = sortRows(fanOuts, view, (fanOut, sort) => FIGURES[sort](fanOut));
  return (
    <Section id="fan-outs" {...{ title, answer, note }} basis="measured" csv={page.csvHref("fan-outs", { unit })}>
      <DataTable label={title} {...{ columns, rows, view }} rowKey={({ id }) => id} />
    </Section>
  );
}
