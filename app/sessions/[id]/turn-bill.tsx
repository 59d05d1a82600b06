import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCauseNames } from "@/app/context/cache/use-cause-names";
import { useFormat } from "@/components/use-format";
import type { TurnBill } from "@/lib/features/sessions/turn-bills";
import { about } from "@/lib/query/format";

/** An item under this share says nothing of why. */
const LEAST_SHARE = 0.005;

export function BillItems({ bill: { unit, total, items, misses } }: { bill: TurnBill }): ReactNode {
  const t = useTranslations("sessions.bill");
  const format = useFormat();
  const causes = [...new Set(misses.map(useCauseNames()))];
  return (
    <div data-bill className="font-normal">
      <h3 className="mb-2 font-semibold">{t("title", { unit, amount: format.named(unit, total) })}</h3>
      <dl className="grid grid-cols-[auto_auto_1fr] gap-x-3 gap-y-1.5">
        {items
          .filter(({ amount }) => amount >= LEAST_SHARE * total)
          .map(({ name, amount, count }) => (
            <div key={name} className="contents">
              <dt className="text-right font-medium">{about(format.value(unit, amount))}</dt>
              <dd className="text-right text-muted">{format.percent(amount / total)}</dd>
              <dd className="first-letter:uppercase">
                {t(`items.${name}`, { count })}
                {name === "misses" && (
                  <span className="block text-xs text-muted">
                    {t("missed", { count: causes.length, causes: causes.join(" · ") })}
                  </span>
                )}
                {name === "agents" && misses.some(({ isLaunched }) => isLaunched) && (
                  <span className="block text-xs text-muted">{t("withoutMisses")}</span>
                )}
                {name === "rereading" && <span className="block text-xs text-muted">{t("reread")}</span>}
              </dd>
            </div>
          ))}
      </dl>
    </div>
  );
}
