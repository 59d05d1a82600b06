import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ActionForm } from "@/components/action-form";
import { Link } from "@/components/link";
import { EMPHASIS, Section } from "@/components/section";
import { type Column, DataTable } from "@/components/table/data-table";
import type { TableView } from "@/components/table/table-view";
import { onPage } from "@/components/table/table-view";
import { changeParams } from "@/lib/changes/recorded";
import type { StudyChange } from "@/lib/changes/study-changes";
import type { Metric } from "@/lib/queries/changes/samples";
import type { Change } from "@/lib/settings/schema";
import type { Page } from "@/lib/web/page";
import { removeChange } from "./actions";
import { ChangeForm } from "./change-form";
import { VerdictBadge } from "./verdict-badge";

interface ListSectionProps {
  page: Page;
  changes: Change[];
  chosen: Pick<Change, "day" | "project"> | undefined;
  metric: Metric;
  maxDays: number;
  table: TableView;
  studyChange: StudyChange;
}

export function ListSection({
  page,
  changes,
  chosen,
  metric,
  maxDays,
  table,
  studyChange,
}: ListSectionProps): ReactNode {
  const t = useTranslations("changes");
  const { format, unit } = page;
  const name = (change: Change): ReactNode => (
    <>
      <Link
        href={`${page.href({ ...changeParams(change), page: table.page > 1 ? table.page : null })}#outcome`}
        aria-current={(change.day === chosen?.day && change.project === chosen.project) || undefined}
        className="wrap-anywhere text-accent aria-[current]:font-semibold aria-[current]:text-ink"
      >
        {change.label}
      </Link>
      <span className="block text-xs wrap-anywhere text-muted">
        {format.date(change.day)} · {change.project ?? t("allProjects")}
      </span>
    </>
  );
  const outcome = (change: Change): ReactNode => {
    const comparison = studyChange(change).study.compare(metric);
    return (
      <>
        {comparison.ratio !== null && <span className="mr-2 max-sm:hidden">{format.change(comparison.ratio - 1)}</span>}
        <VerdictBadge comparison={comparison} />
      </>
    );
  };
  const columns: Column<Change>[] = [
    { key: "change", header: t("list.change"), cell: name },
    { key: "outcome", header: t(`metrics.${metric}.label`), numeric: true, cell: outcome },
    {
      key: "remove",
      header: <span className="sr-only">{t("list.remove")}</span>,
      numeric: true,
      cell: (change) => (
        <ActionForm
          action={removeChange.bind(null, change)}
          submit={t("list.remove")}
          variant="quiet"
          className="flex justify-end"
        />
      ),
    },
  ];
  const csv = changes.length > 0 ? page.csvHref("changes", { from: null, to: null, days: maxDays, unit }) : undefined;
  return (
    <Section
      id="recorded"
      title={t("list.title")}
      answer={t.rich("list.answer", { ...EMPHASIS, count: changes.length })}
      csv={csv}
    >
      {changes.length > 0 && (
        <DataTable
          label={t("list.title")}
          columns={columns}
          rows={onPage(changes, table)}
          rowKey={({ day, label, project }) => `${day} ${label} ${project}`}
          view={table}
          total={changes.length}
        />
      )}
      <ChangeForm page={page} />
    </Section>
  );
}
