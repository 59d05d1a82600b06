import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { TableFrame } from "@/components/table/table-frame";
import { amountIn, type Usage } from "@/lib/facts/usage";
import type { Receipt } from "@/lib/features/savings/receipt";
import { savingIn } from "@/lib/features/savings/simulate";
import type { Page } from "@/lib/server/page";
import { useLeverValues } from "./use-lever-values";

/** Sums taken in another order differ in their last digits. */
const ROUNDING = 1e-7;

export function verdictOf(saving: number): "saves" | "loses" | "same" {
  return Math.abs(saving) < ROUNDING ? "same" : saving > 0 ? "saves" : "loses";
}

const TONES = { saves: "text-good", loses: "text-bad", same: "text-muted" };

export function ReceiptTable({ page: { unit, format }, receipt }: { page: Page; receipt: Receipt }): ReactNode {
  const t = useTranslations("savings");
  const values = useLeverValues(receipt.levers);
  const { metered, alone, together, perMonth } = receipt;

  function line(key: string, name: ReactNode, detail: string, outcome: Usage): ReactNode {
    const saving = savingIn(unit, metered, outcome);
    const verdict = verdictOf(saving);
    const write = (scale: number): string => {
      const amount = format.value(unit, verdict === "same" ? 0 : Math.abs(saving) * scale);
      return verdict === "loses" ? t("receipt.loss", { amount }) : amount;
    };
    return (
      <tr key={key} data-line={key} className={key === "together" ? "border-t-2 *:font-semibold" : undefined}>
        <th scope="row">
          {name}
          <span className="block text-xs font-normal text-muted">{detail}</span>
        </th>
        <td className="number max-sm:hidden">{format.value(unit, amountIn(unit, outcome))}</td>
        <td className={`number ${TONES[verdict]}`}>
          {write(1)}
          {verdict !== "same" && (
            <span className="block text-xs font-normal text-muted">
              {format.percent(Math.abs(saving) / amountIn(unit, metered))}
            </span>
          )}
        </td>
        <td className={`number ${TONES[verdict]}`}>{write(perMonth)}</td>
      </tr>
    );
  }

  return (
    <TableFrame label={t("receipt.title")}>
      <thead>
        <tr>
          <th scope="col">{t("receipt.lever")}</th>
          <th scope="col" className="number max-sm:hidden">
            {t("receipt.total")}
          </th>
          <th scope="col" className="number">
            {t("receipt.saving")}
          </th>
          <th scope="col" className="number">
            {t("receipt.monthly")}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr data-line="none" className="max-sm:hidden">
          <th scope="row">{t("receipt.metered")}</th>
          <td className="number">{format.value(unit, amountIn(unit, metered))}</td>
          <td colSpan={2} />
        </tr>
        {alone.map(({ lever, outcome }) => {
          const { effects } = outcome;
          const sizes = {
            cutTokens: format.tokens(effects.cutTokens),
            unlistedTokens: format.tokens(effects.unlistedTokens),
          };
          const name = (
            <>
              {t(`levers.${lever}.name`)} <span className="wrap-anywhere text-soft">({values[lever]})</span>
            </>
          );
          return line(lever, name, t(`levers.${lever}.effect`, { ...effects, ...sizes }), outcome);
        })}
        {line("together", t("receipt.together"), t("receipt.togetherHint"), together)}
      </tbody>
    </TableFrame>
  );
}
