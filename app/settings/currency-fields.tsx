import type { ReactNode } from "react";
import { decimalOf, fieldOf } from "@/lib/server/form-fields";
import { DOLLAR, inDollars } from "@/lib/settings/money";
import type { Currency, Money } from "@/lib/settings/schema";
import { InputError } from "@/lib/util/input-error";

/** A number as its field shows it. */
export function numberShown(value: number | undefined, locale: string): string {
  return value?.toLocaleString(locale, { useGrouping: false, maximumSignificantDigits: 15 }) ?? "";
}

/** In the display currency: as it was typed, or else converted to the cent. */
export function amountShown(money: Money, display: Currency | null): number {
  const { code, perDollar } = display ?? DOLLAR;
  if ((money.currency ?? DOLLAR).code === code) return money.amount;
  return Math.round(100 * perDollar * inDollars(money, display)) / 100;
}

/**
 * Says in which currency a form's amounts were typed, since another tab may change it meanwhile.
 * Key the form by the currency, so that a live refresh never leaves a typed amount under another one.
 */
export function CurrencyFields({ currency }: { currency: Currency | null }): ReactNode {
  return Object.entries(currency ?? DOLLAR).map(([name, value]) => (
    <input key={name} type="hidden" name={name} value={value} />
  ));
}

/** The currency that a form showed. Undefined for US dollars. */
export function currencyIn(form: FormData): Currency | undefined {
  const code = fieldOf(form, "code");
  if (code === DOLLAR.code) return undefined;
  const perDollar = decimalOf(form, "perDollar");
  if (!perDollar) throw new InputError("rate", { name: "perDollar" });
  return { code, perDollar };
}
