import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { EMPHASIS } from "@/components/section";
import { useFormat } from "@/components/use-format";
import type { ChangeOutcome, Saved } from "@/lib/features/changes/saved";
import { about } from "@/lib/query/format";
import { UNKNOWN } from "@/lib/query/number-formats";

const SMALL_PRINT = "block min-w-24 text-xs whitespace-normal text-muted";

/** The sum over all recorded changes, in a sentence. */
export function SavedInAll({ saved: { unit, outcomes, total } }: { saved: Saved }): ReactNode {
  const t = useTranslations("changes.saved");
  const format = useFormat();
  if (!total) return t("nothing", { count: outcomes.length });
  const sign = total.value < 0 ? -1 : 1;
  const [low, high] = [total.low * sign, total.high * sign].sort((a, b) => a - b);
  return t.rich(sign > 0 ? "gained" : "lost", {
    ...EMPHASIS,
    amount: format.named(unit, about(format.value(unit, total.value * sign))),
    low: format.value(unit, low),
    high: format.value(unit, high),
    counted: outcomes.filter(({ saved }) => saved).length,
    count: outcomes.length,
  });
}

export function SavedCell({
  outcome: { saved, standing },
  unit,
}: {
  outcome: ChangeOutcome;
  unit: Saved["unit"];
}): ReactNode {
  const t = useTranslations("changes");
  const format = useFormat();
  const range = saved && { low: format.value(unit, saved.low), high: format.value(unit, saved.high) };
  return (
    <>
      {about(format.value(unit, saved?.value))}
      {range && <span className={SMALL_PRINT}>{t("columns.range", range)}</span>}
      {(standing === "shared" || standing === "unconfirmed") && (
        <span className={SMALL_PRINT}>{t(`saved.${standing}`)}</span>
      )}
    </>
  );
}

export function PromisedCell({ outcome: { change, promised, days } }: { outcome: ChangeOutcome }): ReactNode {
  const t = useTranslations("changes.saved");
  const format = useFormat();
  if (!change.promised) return UNKNOWN;
  const { unit, monthly } = change.promised;
  if (days === 0) return t("monthly", { amount: format.named(unit, monthly) });
  return (
    <>
      {format.named(unit, promised)}
      <span className={SMALL_PRINT}>{t("pace", { days, amount: format.value(unit, monthly) })}</span>
    </>
  );
}
