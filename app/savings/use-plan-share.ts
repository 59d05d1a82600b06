import { useTranslations } from "next-intl";
import { getWeeklyAllowance } from "@/lib/features/limits";
import { MONTH_DAYS } from "@/lib/features/savings/simulate";
import type { Page } from "@/lib/server/page";

/** A monthly saving as a share of the weekly limit, in a sentence. Empty without an estimate for these clients' plan. */
export function usePlanShare({ db, filter, unit, format }: Page, client: string[], monthlySaving: number): string {
  const t = useTranslations("savings");
  const allowance = monthlySaving > 0 && getWeeklyAllowance(db, { ...filter, client }, Date.now(), unit);
  const weeklySaving = (monthlySaving * 7) / MONTH_DAYS;
  // A share past the whole limit shows only that the readings are no guide.
  if (!allowance || weeklySaving > allowance.lowest) return "";
  const shareOf = (amount: number): string => format.percent(weeklySaving / amount);
  const [least, most] = [shareOf(allowance.highest), shareOf(allowance.lowest)];
  return least === most ? t("planShare", { share: most }) : t("planShareRange", { least, most });
}
