import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ActionForm } from "@/components/action-form";
import { SelectField, TextField } from "@/components/form";
import { Section } from "@/components/section";
import { CLIENTS } from "@/lib/clients/registry";
import { getNamesByUse } from "@/lib/query/names/by-use";
import type { Page } from "@/lib/server/page";
import { planPriceOf } from "@/lib/settings/money";
import { amountShown, numberShown } from "./currency-fields";
import { saveMoney } from "./money-actions";

function currenciesIn(locale: string): { code: string; name: string }[] {
  const names = new Intl.DisplayNames(locale, { type: "currency" });
  const { compare } = new Intl.Collator(locale);
  return Intl.supportedValuesOf("currency")
    .map((code) => ({ code, name: names.of(code) ?? code }))
    .sort((a, b) => compare(a.name, b.name));
}

export function Money({ page }: { page: Page }): ReactNode {
  const t = useTranslations("settings.money");
  const locale = useLocale();
  const { currency, planPrices } = page.settings;
  const used = getNamesByUse(page.db, "client");
  const clients = CLIENTS.filter(({ name }) => used.includes(name) || planPrices[name]);
  const priceOf = (client: string): number | undefined => {
    const price = planPriceOf(page.settings, client);
    return price && amountShown(price, currency);
  };
  return (
    <Section id="money" title={t("title")} answer={t("text")}>
      <ActionForm action={saveMoney} forReader="shown">
        <div className="grid gap-5 md:grid-cols-2">
          <SelectField name="code" label={t("currency")} defaultValue={currency?.code ?? "USD"}>
            {currenciesIn(locale).map(({ code, name }) => (
              <option key={code} value={code}>{`${name} (${code})`}</option>
            ))}
          </SelectField>
          <TextField
            name="perDollar"
            inputMode="decimal"
            label={t("rate")}
            hint={t("rateHint")}
            defaultValue={numberShown(currency?.perDollar, locale)}
          />
          {clients.map(({ name, label }) => (
            <TextField
              key={name}
              name={name}
              inputMode="decimal"
              label={t("plan", { client: label })}
              hint={t("planHint")}
              defaultValue={numberShown(priceOf(name), locale)}
            />
          ))}
        </div>
      </ActionForm>
    </Section>
  );
}
