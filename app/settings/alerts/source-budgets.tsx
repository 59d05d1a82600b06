import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ActionForm } from "@/components/action-form";
import { AdminOnly } from "@/components/admin-only";
import { SelectField, TextField } from "@/components/form";
import { PaceBar } from "@/components/pace-bar";
import { Section } from "@/components/section";
import { type Column, DataTable } from "@/components/table/data-table";
import { getBudgetUse } from "@/lib/features/alerts/budget-use";
import { getSourceNames } from "@/lib/features/sources";
import type { Page } from "@/lib/server/page";
import { BUDGET_PERIODS, type SourceBudget } from "@/lib/settings/schema";
import { compareNames } from "@/lib/util/collections";
import { CurrencyFields } from "../currency-fields";
import { removeSourceBudget, saveSourceBudget } from "./actions";
import { BudgetUnits } from "./budgets";

export function SourceBudgets({ page }: { page: Page }): ReactNode {
  const t = useTranslations("alerts.sourceBudgets");
  const sources = getSourceNames(page.db);
  const budgets = page.settings.sourceBudgets.toSorted((a, b) => compareNames(a.source, b.source));
  if (sources.length < 2 && budgets.length === 0) return null;

  const columns: Column<SourceBudget>[] = [
    { key: "source", header: t("source"), cell: ({ source }) => source },
    { key: "use", header: t("use"), wide: true, cell: (budget) => <Use {...{ page, budget }} /> },
    {
      key: "remove",
      header: <span className="sr-only">{t("remove")}</span>,
      cell: ({ source, period }) => (
        <ActionForm
          action={removeSourceBudget.bind(null, source, period)}
          submit={t("remove")}
          confirm={t("confirm", { source, period })}
          variant="quiet"
        />
      ),
    },
  ];
  const section = (
    <Section id="source-budgets" title={t("title")} answer={t("text")}>
      {budgets.length > 0 && (
        <DataTable
          label={t("title")}
          columns={columns}
          rows={budgets}
          rowKey={(row) => `${row.period} ${row.source}`}
        />
      )}
      <ActionForm
        key={page.settings.currency?.code}
        action={saveSourceBudget}
        submit={t("set")}
        variant="plain"
        className="flex flex-wrap items-end gap-3"
      >
        <CurrencyFields currency={page.settings.currency} />
        <SelectField name="source" label={t("source")} className="flex-1 basis-40">
          {sources.map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </SelectField>
        <TextField name="amount" inputMode="decimal" label={t("amount")} required className="flex-1 basis-28" />
        <SelectField name="unit" label={t("unit")} defaultValue="cost">
          <BudgetUnits />
        </SelectField>
        <SelectField name="period" label={t("period")} defaultValue="month">
          {BUDGET_PERIODS.map((period) => (
            <option key={period} value={period}>
              {t(`periods.${period}`)}
            </option>
          ))}
        </SelectField>
      </ActionForm>
    </Section>
  );
  return budgets.length > 0 ? section : <AdminOnly>{section}</AdminOnly>;
}

function Use({ page: { db, filter, format, settings }, budget }: { page: Page; budget: SourceBudget }): ReactNode {
  const t = useTranslations("alerts.sourceBudgets");
  const { unit, period } = budget;
  const { limit, usage, share, elapsed } = getBudgetUse(db, budget, settings.currency, filter.zone, Date.now());
  return (
    <div className="flex max-w-md flex-col gap-1.5 py-1">
      {t("used", { spent: format.usage(unit, usage), budget: format.named(unit, limit), period })}
      <PaceBar used={share} elapsed={elapsed} isOver={share > 1} isAtRisk={share > elapsed} />
    </div>
  );
}
