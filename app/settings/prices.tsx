import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ActionForm } from "@/components/action-form";
import { TextField } from "@/components/form";
import { UnpricedNotice } from "@/components/page/unpriced-notice";
import { Section } from "@/components/section";
import { type Column, DataTable, figureColumn } from "@/components/table/data-table";
import { onPage, type TableView } from "@/components/table/table-view";
import { createPricer, currentRates } from "@/lib/analysis/prices/pricer";
import { type Rates, TOKEN_CLASSES } from "@/lib/facts/usage";
import { getSpendByModel } from "@/lib/features/sources/cross-check";
import { unpricedAmong } from "@/lib/query/unpriced-models";
import type { Page } from "@/lib/server/page";
import type { OwnPrice } from "@/lib/settings/schema";
import { removePrice, savePrice } from "./actions";

interface PriceRow {
  model: string;
  /** Dollars per token. */
  rates: Rates | null;
  own: OwnPrice | undefined;
}

export function Prices({ page: { db, filter, settings, format }, view }: { page: Page; view: TableView }): ReactNode {
  const t = useTranslations("settings.prices");
  const classes = useTranslations("common.classes");
  const price = createPricer(settings.prices);
  const ownPrices = new Map(Object.entries(settings.prices));
  const used = getSpendByModel(db, filter.zone);
  const unpriced = unpricedAmong(used);
  const models = [...new Set([...ownPrices.keys(), ...[...unpriced, ...used].map(({ model }) => model)])];
  const rows = onPage(models, view).map(
    (model): PriceRow => ({ model, rates: currentRates(price, model), own: ownPrices.get(model) }),
  );
  const columns: Column<PriceRow>[] = [
    {
      key: "model",
      header: t("model"),
      wide: true,
      cell: ({ model, own }) => (own && "like" in own ? t("like", { model, like: own.like }) : model),
    },
    ...TOKEN_CLASSES.map(
      (name): Column<PriceRow> =>
        figureColumn(
          name,
          classes(name),
          ({ rates }) => (rates ? format.tick("cost", rates[name] * 1e6) : format.cost(null)),
          { secondary: name !== "input" && name !== "output" },
        ),
    ),
    {
      key: "origin",
      header: t("origin"),
      cell: ({ model, rates, own }) =>
        own ? (
          <ActionForm
            action={removePrice.bind(null, model)}
            submit={t("remove")}
            confirm={t("confirm", { model })}
            variant="quiet"
          />
        ) : (
          <span className={`badge ${rates ? "" : "text-warn"}`}>{t(rates ? "list" : "unknown")}</span>
        ),
    },
  ];
  return (
    <Section id="prices" title={t("title")} answer={t("text")}>
      <UnpricedNotice models={unpriced} offersRates={false} />
      {models.length > 0 && (
        <DataTable label={t("title")} {...{ columns, rows, view }} rowKey={(row) => row.model} total={models.length} />
      )}
      <ActionForm action={savePrice} submit={t("set")} variant="plain" className="flex flex-wrap items-end gap-3">
        <TextField name="model" label={t("model")} list="models" required className="flex-2 basis-48" />
        {TOKEN_CLASSES.map((name) => (
          <TextField
            key={name}
            name={name}
            label={classes(name)}
            inputMode="decimal"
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
