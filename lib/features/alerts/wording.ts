import { createTranslator } from "next-intl";
import type { Locale } from "@/i18n/locales";
import { type PricedCounters, weightedOf } from "@/lib/facts/usage";
import { amountText } from "@/lib/query/amount-text";
import { type Format, formatFor } from "@/lib/query/format";
import enAlerts from "@/messages/en/alerts.json";
import enCommon from "@/messages/en/common.json";
import frAlerts from "@/messages/fr/alerts.json";
import frCommon from "@/messages/fr/common.json";

const MESSAGES = { en: { alerts: enAlerts, common: enCommon }, fr: { alerts: frAlerts, common: frCommon } };

export interface Wording {
  t: ReturnType<typeof createTranslator<typeof MESSAGES.en>>;
  format: Format;
  /** In dollars, or in tokens where no call has a price. */
  spent(usage: PricedCounters): string;
}

/** Needs no request, so it serves the terminal and the webhook as well as pages. */
export function alertWording(locale: Locale, zone: string): Wording {
  const t = createTranslator({ locale, messages: MESSAGES[locale] });
  const format = formatFor(locale, zone);
  const inTokens = (usage: PricedCounters): string =>
    t("common.amount", { unit: "weighted", value: format.tokens(weightedOf(usage)) });
  return { t, format, spent: (usage) => amountText("cost", usage, format, inTokens(usage)) };
}
