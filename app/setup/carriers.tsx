import { useTranslations } from "next-intl";
import { type ReactNode, use } from "react";
import { EMPHASIS, Section } from "@/components/section";
import { detailColumn } from "@/components/table/data-table";
import { sumBills } from "@/lib/analysis/ledger/charges";
import type { ListedKind } from "@/lib/features/setup/analysis/listing-types";
import type { Carrier } from "@/lib/features/setup/queries/carriers";
import { inWorker } from "@/lib/server/in-worker";
import { EventTable } from "./event-table";
import { useFigures } from "./use-figures";
import type { SetupSectionProps } from "./view";

export function Carriers({
  page,
  view,
  kind,
  name,
}: SetupSectionProps & { kind: ListedKind; name: string }): ReactNode {
  const t = useTranslations("setup.carriers");
  const figures = useFigures(page);
  const rows = use(inWorker("carriers", page.filter, kind, name));
  if (rows.length === 0) return null;
  const answer = t.rich("answer", { ...EMPHASIS, count: rows.length, amount: figures.phrase(sumBills(rows)) });
  return (
    <Section
      id="carriers"
      title={t("title")}
      answer={answer}
      basis="estimated"
      csv={page.csvHref("carriers", { kind, name })}
    >
      <EventTable<Carrier>
        page={page}
        view={view.sessions}
        label={t("title")}
        rows={rows}
        amountOf={figures.amountOf}
        columns={[
          detailColumn("size", t("size"), (row) => figures.tokens(row.tokens)),
          figures.amountColumn(t("amount")),
        ]}
      />
    </Section>
  );
}
