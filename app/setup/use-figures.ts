import { useTranslations } from "next-intl";
import { type Column, figureColumn } from "@/components/table/data-table";
import { type Bill, isUnpriced } from "@/lib/analysis/ledger/charges";
import type { Charge } from "@/lib/analysis/ledger/kinds";
import type { Avoided } from "@/lib/features/setup/analysis/avoided";
import { about, atLeast } from "@/lib/query/format";
import { UNKNOWN } from "@/lib/query/number-formats";
import type { Page } from "@/lib/server/page";
import { dayAt } from "@/lib/util/zones";

export interface Figures {
  unit: keyof Charge;
  /** In the page's unit. */
  amountOf(bill: Bill): number;
  /** ~$1.20, or ~3.4M */
  amount(bill: Bill | null): string;
  /** As `amount`, with its unit spelt out for a sentence. */
  phrase(bill: Bill): string;
  range(avoided: Avoided | null): string;
  tokens(tokens: number | null | undefined): string;
  day(at: number | null | undefined): string;
  /** The sortable column of each row's charge, with its bar. */
  amountColumn(header: string): Column<Bill>;
}

/** Every charge on this tab is an estimate, and none is in billable tokens, which leave out re-reading. */
export function useFigures({ unit: asked, format, filter }: Page): Figures {
  const t = useTranslations();
  const unit = asked === "billable" ? "cost" : asked;
  const isUnknown = (bill: Bill): boolean => unit === "cost" && isUnpriced(bill);
  const amount = (bill: Bill | null): string => {
    if (!bill) return UNKNOWN;
    if (isUnknown(bill)) return format.unpriced;
    const value = format.value(unit, bill[unit]);
    if (bill[unit] === 0 || value.startsWith("<")) return value;
    return atLeast(about(value.replace("-", "\u00a0−")), unit === "cost" && bill.unpricedCalls > 0 && bill.cost > 0);
  };
  return {
    unit,
    amountOf: (bill) => bill[unit],
    amount,
    phrase: (bill) => (isUnknown(bill) ? t("setup.unpricedAmount") : format.named(unit, amount(bill))),
    range: (avoided) => {
      if (!avoided) return UNKNOWN;
      const [low, high] = [amount(avoided.low), amount(avoided.high)];
      return low === high ? low : t("setup.range", { low, high });
    },
    tokens: (tokens) => about(format.tokens(tokens)),
    day: (at) => (at ? format.date(dayAt(at, filter.zone)) : UNKNOWN),
    amountColumn: (header) => figureColumn<Bill>("amount", header, amount, { bar: (row) => row[unit] }),
  };
}
