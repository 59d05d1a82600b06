import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { EmptyState } from "@/components/empty-state";
import { EMPHASIS, Section } from "@/components/section";
import { Segmented } from "@/components/segmented";
import { type Column, DataTable, detailColumn, figureColumn } from "@/components/table/data-table";
import type { TableView } from "@/components/table/table-view";
import { useAgentColumn, useProjectColumn } from "@/components/table/use-name-columns";
import { useTitle } from "@/components/use-title";
import {
  eachRunSize,
  getRunSpread,
  RUN_GROUPS,
  type RunGroup,
  type RunOrder,
  type SizedRun,
  sizeIn,
} from "@/lib/features/tokens/queries/run-sizes";
import type { Page } from "@/lib/server/page";

interface RunListProps {
  page: Page;
  group: RunGroup;
  view: TableView<RunOrder["sort"]>;
}

export function RunList({ page, group, view }: RunListProps): ReactNode {
  const t = useTranslations();
  const titleOf = useTitle();
  const projectColumn = useProjectColumn(page);
  const agentColumn = useAgentColumn(page);
  const { db, filter, unit, format } = page;
  const { total, sized } = getRunSpread(db, filter, group, unit);
  const rows = [...eachRunSize(db, filter, group, { ...view, unit }, view)];
  const sizeOf = (run: SizedRun): number => sizeIn(run, unit) ?? 0;

  const columns: Column<SizedRun>[] = [
    {
      key: "title",
      header: t("runs.task"),
      wide: true,
      cell: (run) => titleOf(run.title, run.session),
      href: (run) => page.sessionHref(run.session, { run: run.role === "main" ? null : run.id }),
    },
    agentColumn,
    projectColumn,
    detailColumn("started", t("runs.started"), (run) => format.moment(run.at)),
    detailColumn("duration", t("runs.duration"), (run) => format.duration(run.durationMs)),
    detailColumn("calls", t("glossary.call.label"), (run) => format.count(run.calls)),
    figureColumn(
      "size",
      t(`kit.units.${unit}.label`),
      (run) => (unit === "cost" ? format.usage(unit, { ...run, cost: run.sizeCost }) : format.tokens(sizeOf(run))),
      { bar: sizeOf },
    ),
  ];
  const answer =
    sized &&
    t.rich("runs.answer", {
      ...EMPHASIS,
      runs: sized.runs,
      median: format.named(unit, sized.median),
      low: format.value(unit, sized.p25),
      high: format.value(unit, sized.p75),
    });
  const controls = (
    <Segmented
      label={t("runs.which")}
      options={RUN_GROUPS}
      current={group}
      labelOf={(option) => t(`runs.groups.${option}`)}
      hrefOf={(option) => page.href({ group: option })}
    />
  );
  const title = t("runs.question");
  return (
    <Section
      id="runs"
      {...{ title, answer, controls }}
      basis="measured"
      csv={page.csvHref("run-sizes", { group })}
      note={t("runs.note")}
    >
      {total > 0 ? (
        <DataTable label={title} {...{ columns, rows, view, total }} rowKey={(run) => run.id} />
      ) : (
        <EmptyState title={t("runs.none")} />
      )}
    </Section>
  );
}
