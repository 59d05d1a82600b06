import { useTranslations } from "next-intl";
import { type ReactNode, use } from "react";
import { EmptyState } from "@/components/empty-state";
import { HiddenParams } from "@/components/form";
import { Link } from "@/components/link";
import { NoData } from "@/components/page/no-data";
import { EMPHASIS, Section } from "@/components/section";
import { DataTable } from "@/components/table/data-table";
import type { TableView } from "@/components/table/table-view";
import { useTitle } from "@/components/use-title";
import { ViewForm } from "@/components/view-form";
import { shareIn, unitTold } from "@/lib/facts/usage";
import type { SessionSort } from "@/lib/features/sessions/session-page";
import { ALL_HISTORY, sharedParams } from "@/lib/query/links";
import { inWorker } from "@/lib/server/in-worker";
import type { Page } from "@/lib/server/page";
import { useSessionColumns } from "./columns";
import { LabelAll } from "./label-all";

export function SessionList({ page, view }: { page: Page; view: TableView<SessionSort> }): ReactNode {
  const t = useTranslations();
  const titleOf = useTitle();
  const { unit, params } = page;
  const search = params.get("search")?.trim() ?? "";
  const isPicking = params.has("compare");
  const { sort, descending, offset, limit } = view;
  const found = use(inWorker("sessions", page.filter, { search, unit, sort, descending, offset, limit }));
  const columns = useSessionColumns(page, isPicking);
  const { rows, count, total, largest } = found;
  if (count === 0 && !search) return <NoData page={page} />;

  const told = unitTold(unit, total);
  const answer =
    largest &&
    t.rich("sessions.list.answer", {
      ...EMPHASIS,
      sessions: count,
      total: page.format.spent(told, total),
      largest: titleOf(largest.title, largest.id),
      share: page.format.percent(shareIn(told, largest, total)),
    });
  const title = t("sessions.list.title");
  const table = <DataTable label={title} {...{ columns, rows, view }} total={count} rowKey={(row) => row.id} />;
  return (
    <Section
      id="sessions"
      {...{ title, answer }}
      basis="measured"
      csv={page.csvHref("sessions", { search: search || null })}
      controls={<Controls {...{ page, search, isPicking }} />}
      note={t("sessions.list.note")}
    >
      {count === 0 ? (
        <EmptyState title={t("sessions.list.noMatch", { search })}>
          <Link href={page.href(ALL_HISTORY)} className="link">
            {t("sessions.list.searchAll")}
          </Link>
        </EmptyState>
      ) : isPicking ? (
        <ViewForm
          path="/changes/compare"
          submit={t("sessions.list.compareSets")}
          aside={<span className="text-[13px] text-soft">{t("sessions.list.compareHint")}</span>}
          className="flex flex-col-reverse gap-4"
        >
          <HiddenParams params={sharedParams(params)} except={[]} />
          {table}
        </ViewForm>
      ) : (
        <>
          <LabelAll {...{ page, search, found }} />
          {table}
        </>
      )}
    </Section>
  );
}

function Controls({ page, search, isPicking }: { page: Page; search: string; isPicking: boolean }): ReactNode {
  const t = useTranslations("sessions.list");
  return (
    <>
      <search className="min-w-0 flex-1 basis-64">
        <ViewForm submit={t("search")} variant="plain" className="flex max-w-lg flex-wrap gap-2">
          <HiddenParams params={page.params} except={["search", "page"]} />
          <input
            key={search}
            type="search"
            name="search"
            defaultValue={search}
            aria-label={t("searchLabel")}
            placeholder={t("searchLabel")}
            className="input flex-1 basis-40"
          />
        </ViewForm>
      </search>
      <Link
        href={isPicking ? page.href({ compare: null }) : page.hrefTo("/changes/compare", { label: null })}
        className="button"
      >
        {t(isPicking ? "stopComparing" : "compare")}
      </Link>
    </>
  );
}
