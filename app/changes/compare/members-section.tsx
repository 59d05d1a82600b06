import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Section } from "@/components/section";
import { type Column, DataTable } from "@/components/table/data-table";
import { useAmount } from "@/components/use-amount";
import { amountIn } from "@/lib/facts/usage";
import type { PickedSession } from "@/lib/features/changes/queries/picked-sessions";
import type { Pair } from "@/lib/features/changes/study";
import type { StudyView } from "../view";

export function MembersSection({ view, sets }: { view: StudyView; sets: Pair<PickedSession[]> }): ReactNode {
  const t = useTranslations();
  const amount = useAmount();
  const { format, unit } = view.page;
  const rows = sets.flatMap((set, index) => set.map((session) => ({ ...session, set: view.sideNames[index] })));
  const columns: Column<(typeof rows)[number]>[] = [
    { key: "set", header: t("changes.sets.set"), nowrap: true, cell: (row) => row.set },
    {
      key: "title",
      header: t("changes.sets.session"),
      wide: true,
      cell: (row) => row.title || t("common.untitled"),
      href: (row) => view.page.sessionHref(row.id),
    },
    { key: "started", header: t("changes.sets.started"), secondary: true, cell: (row) => format.moment(row.startedAt) },
    {
      key: "amount",
      header: t(`kit.units.${unit}.label`),
      numeric: true,
      cell: (row) => amount(unit, row),
      bar: (row) => amountIn(unit, row),
    },
  ];
  return (
    <Section id="members" title={t("changes.sets.members")} basis="measured">
      <DataTable label={t("changes.sets.members")} columns={columns} rows={rows} rowKey={(row) => row.id} />
    </Section>
  );
}
