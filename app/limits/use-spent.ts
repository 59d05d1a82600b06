import { useTranslations } from "next-intl";
import { useAmount } from "@/components/use-amount";
import type { Unit, Usage } from "@/lib/facts/usage";

/** Some usage with the name of its unit, for a sentence. */
export function useSpent(unit: Unit): (usage: Usage) => string {
  const t = useTranslations("common");
  const amount = useAmount();
  return (usage) => t("amount", { unit, value: amount(unit, usage) });
}
