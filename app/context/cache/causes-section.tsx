import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { EmptyState } from "@/components/empty-state";
import { EMPHASIS, Section } from "@/components/section";
import { type Column, DataTable } from "@/components/table/data-table";
import { MIN_MISSED_TOKENS } from "@/lib/features/context/analysis/cache-misses";
import type { CauseCount, MissCauses } from "@/lib/features/context/queries/cache-misses";
import { PATHS, type Tab } from "../tab";
import { useCharge } from "../use-charge";
import { useCauseNames } from "./use-cause-names";
import { useMissColumns } from "./use-miss-columns";

export function CausesSection({ tab, misses }: { tab: Tab; misses: MissCauses }): ReactNode {
  const t = useTranslations("context");
  const charge = useCharge(tab);
  const nameOf = useCauseNames();
  const { hrefTo, csvHref } = tab.page;
  const { causes, total: sum, minor } = misses;
  const rows = causes.toSorted((a, b) => charge.of(b) - charge.of(a));
  const columns: Column<CauseCount>[] = [
    {
      key: "cause",
      header: t("columns.cause"),
      cell: nameOf,
      href: ({ cause, reason }) => `${hrefTo(PATHS.cache, { cause, reason })}#misses`,
    },
    ...useMissColumns(tab),
  ];
  const answer =
    rows[0] &&
    t.rich("causes.answer", {
      ...EMPHASIS,
      misses: sum.misses,
      charge: charge.phrase(sum),
      share: charge.share(sum),
      cause: nameOf(rows[0]),
    });
  const note = t("causes.note", {
    tokens: MIN_MISSED_TOKENS,
    minor: minor.weighted > 0 ? charge.phrase(minor) : "none",
  });
  return (
    <Section
      id="causes"
      title={t("causes.title")}
      {...{ answer, note }}
      basis="estimated"
      csv={csvHref("cache-misses")}
    >
      {rows.length > 0 ? (
        <DataTable label={t("causes.title")} {...{ columns, rows }} rowKey={(row) => `${row.cause} ${row.reason}`} />
      ) : (
        <EmptyState title={t("causes.none")} />
      )}
    </Section>
  );
}
