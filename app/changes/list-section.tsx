import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ActionForm } from "@/components/action-form";
import { AdminOnly } from "@/components/admin-only";
import { Link } from "@/components/link";
import { Section } from "@/components/section";
import { type Column, DataTable, figureColumn } from "@/components/table/data-table";
import type { TableView } from "@/components/table/table-view";
import { measureOf } from "@/lib/features/changes/queries/samples";
import { type Change, changeParams } from "@/lib/features/changes/recorded";
import type { ChangeOutcome, Saved } from "@/lib/features/changes/saved";
import type { ParamChanges } from "@/lib/query/links";
import type { Page } from "@/lib/server/page";
import { removeChange } from "./actions";
import { ChangeForm } from "./change-form";
import { PromisedCell, SavedCell, SavedInAll } from "./saved-so-far";
import { VerdictBadge } from "./verdict-badge";

interface ListSectionProps {
  page: Page;
  saved: Saved;
  chosenId: string | undefined;
  maxDays: number;
  table: TableView;
}

export function ListSection({ page, saved, chosenId, maxDays, table }: ListSectionProps): ReactNode {
  const t = useTranslations("changes");
  const units = useTranslations("kit.units");
  const { format, unit } = page;
  const { outcomes } = saved;
  const hrefOf = (params: ParamChanges): string => page.href({ ...params, page: table.page > 1 ? table.page : null });
  const name = (change: Change): ReactNode => (
    <>
      <Link
        href={`${hrefOf(changeParams(change))}#outcome`}
        aria-current={change.id === chosenId || undefined}
        className="wrap-anywhere text-accent aria-[current]:font-semibold aria-[current]:text-ink"
      >
        {change.label}
      </Link>
      <span className="block min-w-28 text-xs wrap-anywhere text-muted">
        {format.date(change.day)} · {change.project ?? t("allProjects")}
      </span>
    </>
  );
  const verdict = ({ metric, comparison, crossed, unit: own }: ChangeOutcome): ReactNode => {
    const measure = measureOf(metric, own);
    const details = [
      t(`metrics.${metric}.subject`),
      measure !== "tokens" && units(`${measure}.label`),
      crossed.length > 0 && t("list.crosses", { count: crossed.length }),
    ];
    return (
      <>
        {comparison.verdict !== "unclear" && comparison.ratio !== null && (
          <span className="mr-2">{format.change(comparison.ratio - 1)}</span>
        )}
        <VerdictBadge comparison={comparison} />
        <span className="block min-w-32 text-xs whitespace-normal text-muted">
          {details.filter(Boolean).join(" · ")}
        </span>
      </>
    );
  };
  const actions = ({ id, label }: Change): ReactNode => (
    <div className="flex flex-wrap items-start justify-end print:hidden">
      <AdminOnly>
        <Link id={`edit-${id}`} href={`${hrefOf({ edit: id })}#change-form`} className="button button-quiet">
          {t("list.edit")}
        </Link>
      </AdminOnly>
      <ActionForm
        action={removeChange.bind(null, id)}
        submit={t("list.remove")}
        confirm={t("list.confirm", { label })}
        variant="quiet"
      />
    </div>
  );
  const hasPromise = outcomes.some(({ change }) => change.promised);
  const columns: Column<ChangeOutcome>[] = [
    { key: "change", header: t("list.change"), cell: ({ change }) => name(change) },
    figureColumn("saved", t("saved.column", { unit: saved.unit }), (row) => (
      <SavedCell outcome={row} unit={saved.unit} />
    )),
    ...(hasPromise
      ? [figureColumn<ChangeOutcome>("promised", t("saved.promised"), (row) => <PromisedCell outcome={row} />)]
      : []),
    figureColumn("outcome", t("columns.verdict"), verdict),
    figureColumn("actions", <span className="sr-only">{t("list.actions")}</span>, ({ change }) => actions(change)),
  ];
  const edited = outcomes.find(({ change }) => change.id === page.params.get("edit"))?.change;
  if (outcomes.length === 0) {
    return (
      <Section id="recorded" title={t("list.title")} answer={t("list.none")}>
        <ChangeForm page={page} edited={edited} />
      </Section>
    );
  }
  return (
    <Section
      id="recorded"
      title={t("saved.title")}
      answer={<SavedInAll saved={saved} />}
      basis="estimated"
      csv={page.csvHref("saved", { from: null, to: null, days: maxDays, unit })}
    >
      <DataTable
        label={t("list.title")}
        columns={columns}
        rows={outcomes}
        rowKey={({ change }) => change.id}
        view={table}
        isStacked
      />
      {saved.total && <p className="text-xs leading-relaxed text-pretty text-muted">{t("saved.note")}</p>}
      <ChangeForm page={page} edited={edited} />
    </Section>
  );
}
