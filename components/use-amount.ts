import { useTranslations } from "next-intl";
import { amountIn, type Counters, type Unit } from "@/lib/usage/usage";
import { useFormat } from "./use-format";

type Spend = Counters & { cost: number; unpricedCalls: number };

/** Null where all of a cost is unknown, so that a chart leaves a gap and not a zero. */
export function knownAmount(unit: Unit, usage: Spend): number | null {
  return unit === "cost" && usage.unpricedCalls > 0 && usage.cost === 0 ? null : amountIn(unit, usage);
}

/** Writes some usage in a unit. Unpriced calls are never $0: they make a cost "unpriced", or a lower bound. */
export function useAmount(): (unit: Unit, usage: Spend) => string {
  const t = useTranslations("kit");
  const format = useFormat();
  return (unit, usage) => {
    const amount = knownAmount(unit, usage);
    if (amount === null) return t("unpriced");
    return `${unit === "cost" && usage.unpricedCalls > 0 ? "≥\u00a0" : ""}${format.value(unit, amount)}`;
  };
}
