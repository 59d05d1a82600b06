import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { EMPHASIS, Section } from "@/components/section";
import { sumBills } from "@/lib/analysis/ledger/charges";
import { getInjectedText } from "@/lib/features/setup/queries/hook-outputs";
import { sumBy } from "@/lib/util/collections";
import { HookTable, type HookTableProps } from "./hook-table";
import { useFigures } from "./use-figures";

export function InjectedTextSection({ page, view, hook }: HookTableProps): ReactNode {
  const t = useTranslations("setup.injected");
  const figures = useFigures(page);
  const rows = getInjectedText(page.db, page.filter, hook);
  const title = hook ? t("titleOf", { hook }) : t("title");
  const times = sumBy(rows, (row) => row.times);
  const answer = t.rich("answer", { ...EMPHASIS, times, amount: figures.phrase(sumBills(rows)) });
  return (
    <Section
      id="injected"
      title={title}
      answer={answer}
      basis="estimated"
      csv={page.csvHref("hook-text", { hook: hook ?? null })}
    >
      <HookTable
        {...{ page, view, hook, rows }}
        list="text"
        label={title}
        amountOf={figures.amountOf}
        columns={[
          { key: "times", header: t("times"), numeric: true, cell: (row) => page.format.count(row.times) },
          {
            key: "size",
            header: t("size"),
            numeric: true,
            secondary: true,
            cell: (row) => figures.tokens(row.tokens / row.times),
          },
          figures.amountColumn(t("amount")),
        ]}
      />
    </Section>
  );
}
