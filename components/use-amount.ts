import { useTranslations } from "next-intl";
import type { PricedCounters, Unit } from "@/lib/facts/usage";
import { amountText } from "@/lib/query/amount-text";
import { useFormat } from "./use-format";

/** `amountText`, in the reader's language. */
export function useAmount(): (unit: Unit, usage: PricedCounters) => string {
  const t = useTranslations("kit");
  const format = useFormat();
  return (unit, usage) => amountText(unit, usage, format, t("unpriced"));
}
