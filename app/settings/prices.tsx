import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ActionForm } from "@/components/action-form";
import { TextField } from "@/components/form";
import { Section } from "@/components/section";
import { type Column, DataTable } from "@/components/table/data-table";
import { everything } from "@/lib/filter";
import { createPricer, currentRates } from "@/lib/prices/pricer";
import { getFilterChoices } from "@/lib/queries/names/filter-choices";
import { type Rates, TOKEN_CLASSES } from "@/lib/usage/usage";
import type { Page } from "@/lib/web/page";
import { removePrice, savePrice } from "./actions";

interface PriceRow {
  model: string;
  /** Dollars per token. */
  rates: Rates | null;
  isOwn: boolean;
}

export function Prices({ page: { db, filter, settings, format } }: { page: Page }): ReactNode {
  const t = useTranslations("settings.prices");
  const classes = useTranslations("common.classes");
  const price = createPricer(settings.prices);
  const models = new Set([...getFilterChoices(db, everything(filter.zone)).model, ...Object.keys(settings.prices)]);
  const rows = [...models]
    .map((model): PriceRow => {
      const rates = currentRates(price, model);
      return { model, rates, isOwn: Object.hasOwn(settings.prices, model) };
    })
    .sort((a, b) => Number(a.rates !== null) - Number(b.rates !== null));
  const columns: Column<PriceRow>[] = [
    { key: "model", header: t("model"), wide: true, cell: (row) => row.model },
    ...TOKEN_CLASSES.map(
      (name): Column<PriceRow> => ({
        key: name,
        header: classes(name),
        numeric: true,
        secondary: name !== "input" && name !== "output",
        cell: ({ rates }) => (rates ? format.tick("cost", rates[name] * 1e6) : format.cost(null)),
      }),
    ),
    {
      key: "origin",
      header: t("origin"),
      cell: ({ model, rates, isOwn }) =>
        isOwn ? (
          <ActionForm action={removePrice.bind(null, model)} submit={t("remove")} variant="quiet" />
        ) : (
          <span className={`badge ${rates ? "" : "text-warn"}`}>{t(rates ? "list" : "unknown")}</span>
        ),
    },
  ];
  return (
    <Section id="prices" title={t("title")} answer={t("text")}>
      {rows.length > 0 && <DataTable label={t("title")} {...{ columns, rows }} rowKey={(row) => row.model} />}
      <ActionForm
        action={savePrice}
        submit={t("set")}
        variant="plain"
        resets
        className="flex flex-wrap items-end gap-3"
      >
        <TextField name="model" label={t("model")} list="models" required className="flex-2 basis-48" />
        {TOKEN_CLASSES.map((name) => (
          <TextField
            key={name}
            name={name}
            label={classes(name)}
            type="number"
            min={0}
            step="any"
            required
            className="flex-1 basis-32"
          />
        ))}
        <datalist id="models">
          {rows.map(({ model }) => (
            <option key={model} value={model} />
          ))}
        </datalist>
      </ActionForm>
    </Section>
  );
}
