import { useLocale, useMessages, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ActionForm } from "@/components/action-form";
import { SelectField, TextField } from "@/components/form";
import { Section } from "@/components/section";
import { UNITS } from "@/lib/facts/usage";
import type { Page } from "@/lib/server/page";
import { BUDGETS, type Budget } from "@/lib/settings/schema";
import { amountShown, CurrencyFields } from "../currency-fields";
import { saveBudgets } from "./actions";

export function Budgets({ page }: { page: Page }): ReactNode {
  const t = useTranslations("alerts.settings");
  const locale = useLocale();
  const { settings } = page;
  const amountOf = (budget: Budget | null): number | undefined =>
    budget?.unit === "cost" ? amountShown(budget, settings.currency) : budget?.amount;
  return (
    <Section id="budgets" title={t("budgetsTitle")} answer={t("budgetsText")}>
      <ActionForm key={settings.currency?.code} action={saveBudgets} forReader="shown">
        <CurrencyFields currency={settings.currency} />
        <div className="grid gap-5 md:grid-cols-3">
          {BUDGETS.map((name) => (
            <div key={name} className="flex flex-col justify-between gap-3">
              <TextField
                name={name}
                inputMode="decimal"
                label={t(name)}
                defaultValue={amountOf(settings[name])?.toLocaleString(locale, { maximumFractionDigits: 6 }) ?? ""}
              />
              <SelectField name={`${name}Unit`} label={t(`${name}Unit`)} defaultValue={settings[name]?.unit ?? "cost"}>
                <BudgetUnits />
              </SelectField>
            </div>
          ))}
        </div>
      </ActionForm>
    </Section>
  );
}

export function BudgetUnits(): ReactNode {
  const t = useTranslations("alerts.settings");
  const units = useTranslations("kit.units");
  const { code } = useMessages().currency;
  return UNITS.map((unit) => (
    <option key={unit} value={unit}>
      {unit === "cost" ? t("money", { code }) : units(`${unit}.label`)}
    </option>
  ));
}
