"use server";

import { CLIENTS } from "@/lib/clients/registry";
import { decimalOf, fieldOf, isChanged } from "@/lib/server/form-fields";
import { type SaveResult, saveSettings } from "@/lib/server/save-settings";
import type { Currency, Settings } from "@/lib/settings/schema";
import { InputError } from "@/lib/util/input-error";
import { currencyIn } from "./currency-fields";

/** A rate means nothing without its currency, so a change to either saves both as the form shows them. */
function currencyOf(form: FormData, saved: Currency | null): Currency | null {
  if (!isChanged(form, "code") && !isChanged(form, "perDollar")) return saved;
  const code = fieldOf(form, "code");
  if (code === "USD" && isChanged(form, "code")) return null;
  if (code === "USD" && !fieldOf(form, "perDollar")) return saved;
  if (code === "USD") throw new InputError("noCurrency", { name: "code" });
  return currencyIn(form) ?? null;
}

function planPriceIn(form: FormData, name: string): Settings["planPrices"][string] | null {
  const [amount, currency] = [decimalOf(form, name), currencyIn(form)];
  return amount && currency ? { amount, currency } : amount;
}

function planPricesOf(form: FormData, saved: Settings["planPrices"]): Settings["planPrices"] {
  const prices = CLIENTS.flatMap(({ name }) => {
    const price = form.has(name) && isChanged(form, name) ? planPriceIn(form, name) : saved[name];
    return price ? [[name, price]] : [];
  });
  return Object.fromEntries(prices);
}

export async function saveMoney(_: unknown, form: FormData): Promise<SaveResult> {
  return saveSettings((saved) => ({
    currency: currencyOf(form, saved.currency),
    planPrices: planPricesOf(form, saved.planPrices),
  }));
}
