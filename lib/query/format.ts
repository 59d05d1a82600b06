import type { Locale } from "@/i18n/locales";
import { CLIENT_LABELS } from "@/lib/clients/labels";
import { withStandInsAs } from "@/lib/facts/sharing";
import { knownAmount, type PricedCounters, type Unit } from "@/lib/facts/usage";
import { DOLLAR } from "@/lib/settings/money";
import type { Currency } from "@/lib/settings/schema";
import { getOrCreate } from "@/lib/util/collections";
import en from "@/messages/en/amounts.json";
import fr from "@/messages/fr/amounts.json";
import { type DateFormats, dateFormats } from "./date-formats";
import type { Criterion } from "./filter";
import { type Amount, type NumberFormats, numberFormats, UNKNOWN } from "./number-formats";

/** Marks a formatted figure as an estimate. A bound, such as <0.1%, is already no exact figure. */
export function about(figure: string, isEstimate = true): string {
  return !isEstimate || figure === UNKNOWN || /^[<>]/.test(figure) ? figure : `~${figure}`;
}

/** Marks a formatted cost from which unpriced calls are missing. */
export function atLeast(figure: string, isPartial: boolean): string {
  return isPartial ? `≥\u00a0${figure}` : figure;
}

/** Figures, dates and names as a reader of one language sees them. */
export interface Format extends NumberFormats, DateFormats {
  /** Unpriced calls are never $0: they make a cost `unpriced`, or a lower bound. */
  usage(unit: Unit, usage: PricedCounters): string;
  /** 1.2M billable tokens, from a number or from a figure that is already written. */
  named(unit: Unit, amount: Amount | string): string;
  /** As `usage`, with the name of its unit. */
  spent(unit: Unit, usage: PricedCounters): string;
  /** Stands for a cost that no price gives. */
  unpriced: string;
  /** a, b, and c */
  list(items: string[]): string;
  /** A name as a reader sees it. Those that tokentab makes up, such as `main` or `(none)`, are put into words. */
  name(dimension: Criterion, name: string): string;
  agent(name: string): string;
  /** A path, a command or an address, or the words for one that a push did not share. */
  shared(text: string): string;
}

const formats = new Map<string, Format>();

/** Cached, because making an Intl formatter costs far more than using one. */
export function formatFor(locale: Locale, zone: string, currency: Currency | null): Format {
  const money = currency ?? DOLLAR;
  return getOrCreate(formats, `${locale} ${zone} ${money.code} ${money.perDollar}`, () =>
    createFormat(locale, zone, money),
  );
}

function createFormat(locale: Locale, zone: string, currency: Currency): Format {
  const numbers = numberFormats(locale, currency);
  const words = { en, fr }[locale];
  const list = new Intl.ListFormat(locale);
  const usage: Format["usage"] = (unit, used) => {
    const amount = knownAmount(unit, used);
    if (amount === null) return words.unpriced;
    return atLeast(numbers.value(unit, amount), unit === "cost" && used.unpricedCalls > 0);
  };
  const named: Format["named"] = (unit, amount) =>
    words[unit].replace("{value}", () => (typeof amount === "string" ? amount : numbers.value(unit, amount)));
  const labels = { ...words.names, client: CLIENT_LABELS };
  const names = new Map(Object.entries(labels).map(([key, given]) => [key, new Map(Object.entries(given))]));
  const name: Format["name"] = (dimension, stored) => names.get(dimension)?.get(stored) ?? stored;
  return {
    ...numbers,
    ...dateFormats(locale, zone),
    name,
    shared: (text) => withStandInsAs(text, (code) => words.notShared.replace("{code}", code)),
    agent: (stored) => name("agent", stored),
    usage,
    named,
    spent: (unit, used) => named(unit, usage(unit, used)),
    unpriced: words.unpriced,
    list: (items) => list.format(items),
  };
}
