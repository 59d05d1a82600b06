import { useTranslations } from "next-intl";
import { amountText } from "@/lib/usage/amount-text";
import type { PricedCounters, Unit } from "@/lib/usage/usage";
import { useFormat } from "./use-format";

/** `amountText`, in the reader's language. */
export function useAmount(): (unit: Unit, usage: PricedCounters) => string {
  const t = useTranslations("kit");
  const format = useFormat();
  return (unit, usage) => amountText(unit, usage, format, t("unpriced"));
}
