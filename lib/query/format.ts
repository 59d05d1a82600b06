import type { Locale } from "@/i18n/locales";
import { CLIENT_LABELS } from "@/lib/clients/labels";
import { withStandInsAs } from "@/lib/facts/sharing";
import { knownAmount, type PricedCounters, type Unit } from "@/lib/facts/usage";
import { DOLLAR } from "@/lib/settings/money";
import type { Currency } from "@/lib/settings/schema";
import { getOrCreate } from "@/lib/util/collections";
import { DAY_MS, type Day, dayNumber } from "@/lib/util/days";
import en from "@/messages/en/amounts.json";
import fr from "@/messages/fr/amounts.json";
import type { Criterion } from "./filter";

/** What a number stands for. A name and not a function, so that a server can hand it to a chart. */
export type Measure = Unit | "tokens" | "count" | "decimal" | "percent" | "times" | "duration" | "bytes";

export const UNKNOWN = "–";

/** Marks a formatted figure as an estimate. A bound, such as <0.1%, is already no exact figure. */
export function about(figure: string, isEstimate = true): string {
  return !isEstimate || figure === UNKNOWN || /^[<>]/.test(figure) ? figure : `~${figure}`;
}

/** Marks a formatted cost from which unpriced calls are missing. */
export function atLeast(figure: string, isPartial: boolean): string {
  return isPartial ? `≥\u00a0${figure}` : figure;
}

type Amount = number | null | undefined;
type NumberFormat = (value: Amount) => string;

/** Writes whole numbers of one step, so that amounts add up as they are shown. */
export interface Steps {
  /** In dollars or in tokens. */
  size: number;
  write(count: number): string;
  signed(count: number): string;
}

export interface Format {
  /** 111k */
  tokens: NumberFormat;
  /** 12,345 */
  count: NumberFormat;
  /** 2.5 */
  decimal: NumberFormat;
  /** $12.34 or €11.35, from US dollars. A cost above zero is never rounded to zero. */
  cost: NumberFormat;
  /** What `cost` multiplies by, for whoever rounds an amount before it is written. */
  perDollar: number;
  /** 62%, from 0.62 */
  percent: NumberFormat;
  /** +5%, from 0.05. Only a fall to nothing reads -100%. */
  change: NumberFormat;
  /** 2.5× */
  times: NumberFormat;
  /** 0.45, 1.08 */
  ratio: NumberFormat;
  /** 3 min 20 s, from milliseconds */
  duration: NumberFormat;
  /** 1.2 MB */
  bytes: NumberFormat;
  value(measure: Measure, value: Amount): string;
  /** Unpriced calls are never $0: they make a cost `unpriced`, or a lower bound. */
  usage(unit: Unit, usage: PricedCounters): string;
  /** 1.2M billable tokens, from a number or from a figure that is already written. */
  named(unit: Unit, amount: Amount | string): string;
  /** As `usage`, with the name of its unit. */
  spent(unit: Unit, usage: PricedCounters): string;
  /** Steps that are fine enough for the least of the amounts. */
  steps(unit: Unit, least: number): Steps;
  /** Stands for a cost that no price gives. */
  unpriced: string;
  /** As `value`, with just the decimals that it has, for an axis. */
  tick(measure: Measure, value: number): string;
  /** Mar 9, for a sentence */
  day(day: Day): string;
  /** Mar 9, 2026 */
  date(day: Day): string;
  /** For an axis or a table. With the year where the days shown span so long that it could be mistaken. */
  dayAmong(day: Day, days: readonly Day[]): string;
  /** Mar 9 – 15, 2026 */
  dates(from: Day, to: Day): string;
  /** Mar 9, 2:05 PM, in the reader's zone, and with its year if it is old */
  moment(at: number): string;
  /** 2:05 PM */
  time(at: number): string;
  /** a, b, and c */
  list(items: string[]): string;
  /** A name as a reader sees it. Those that tokentab makes up, such as `main` or `(none)`, are put into words. */
  name(dimension: Criterion, name: string): string;
  agent(name: string): string;
  /** A path, a command or an address, or the words for one that a push did not share. */
  shared(text: string): string;
}

const CENTS_BELOW = 100;
const LONGEST_WITHOUT_YEAR = 300;

/** Within this, a month and a day can only mean one date. */
const YEAR_SHOWN_AFTER_MS = 300 * DAY_MS;

const formats = new Map<string, Format>();

/** Cached, because making an Intl formatter costs far more than using one. */
export function formatFor(locale: Locale, zone: string, currency: Currency | null): Format {
  const money = currency ?? DOLLAR;
  return getOrCreate(formats, `${locale} ${zone} ${money.code} ${money.perDollar}`, () =>
    createFormat(locale, zone, money),
  );
}

function orUnknown(write: (value: number) => string): NumberFormat {
  return (value) => (typeof value === "number" && Number.isFinite(value) ? write(value) : UNKNOWN);
}

function stepsOf(size: number, write: Steps["write"]): Steps {
  return { size, write, signed: (count) => `${count > 0 ? "+" : ""}${write(count)}` };
}

type NumberFormats = Pick<Format, Exclude<Measure, Unit> | "cost" | "change" | "ratio" | "steps">;

function numberFormats(
  locale: string,
  { code, perDollar }: Currency,
): NumberFormats & { ticks: Partial<Record<Measure, (value: number) => string>> } {
  const number = (options: Intl.NumberFormatOptions): ((value: number) => string) =>
    new Intl.NumberFormat(locale, options).format;
  // A bare $ always means US dollars.
  const money = {
    style: "currency",
    currency: code,
    currencyDisplay: code === "USD" ? "narrowSymbol" : "symbol",
  } as const;
  const whole = number({ maximumFractionDigits: 0 });
  const tenths = number({ maximumFractionDigits: 1 });
  const hundredths = number({ maximumFractionDigits: 2 });
  const compact = number({ notation: "compact", maximumSignificantDigits: 3 });
  const cents = number({ ...money, minimumFractionDigits: 2, maximumFractionDigits: 2 });
  const wholeMoney = number({ ...money, maximumFractionDigits: 0 });
  const roundMoney = number({ ...money, maximumSignificantDigits: 3 });
  const percent = number({ style: "percent" });
  const finePercent = number({ style: "percent", maximumFractionDigits: 1 });
  const change = number({ style: "percent", signDisplay: "exceptZero" });
  const sizes = ["byte", "kilobyte", "megabyte", "gigabyte"].map((unit) =>
    number({ style: "unit", unit, unitDisplay: unit === "byte" ? "narrow" : "short", maximumSignificantDigits: 3 }),
  );
  return {
    tokens: orUnknown((value) => compact(Math.round(value) || 0).replace("K", "k")),
    count: orUnknown(whole),
    decimal: orUnknown((value) => (Math.abs(value) < 1 ? hundredths : Math.abs(value) < 100 ? tenths : whole)(value)),
    cost: orUnknown((dollars) => {
      const value = dollars * perDollar;
      if (value > 0 && value < 0.005) return `<${cents(0.01)}`;
      return Math.abs(value) < CENTS_BELOW ? cents(Math.abs(value) < 0.005 ? 0 : value) : wholeMoney(value);
    }),
    steps(unit, least) {
      if (unit !== "cost") return stepsOf(1, whole);
      if (least * perDollar >= CENTS_BELOW) return stepsOf(1 / perDollar, wholeMoney);
      return stepsOf(0.01 / perDollar, (count) => cents(count / 100));
    },
    ticks: {
      cost: (dollars) => roundMoney(dollars * perDollar),
      percent: number({ style: "percent", maximumSignificantDigits: 3 }),
    },
    percent: orUnknown((value) => {
      if (value > 0 && value < 0.0005) return `<${finePercent(0.001)}`;
      if (value >= 0.9995 && value < 1) return `>${finePercent(0.999)}`;
      return Math.abs(value) < 0.01 || (value > 0.99 && value < 1) ? finePercent(value) : percent(value);
    }),
    change: orUnknown((value) => (value > -1 && value < -0.99 ? finePercent(Math.max(value, -0.999)) : change(value))),
    times: orUnknown((value) => `${(value < 10 ? tenths : whole)(value)}×`),
    ratio: orUnknown(number({ minimumFractionDigits: 2, maximumFractionDigits: 2 })),
    duration: orUnknown((ms) => (ms < 9950 ? `${tenths(ms / 1000)}\u00a0s` : longDuration(ms, whole))),
    bytes: orUnknown((value) => {
      const power = Math.min(sizes.length - 1, Math.floor(Math.log10(Math.max(value, 1)) / 3));
      return (sizes[power] ?? whole)(value / 1000 ** power);
    }),
  };
}

/** The symbols are the same in both languages. */
function longDuration(ms: number, whole: (value: number) => string): string {
  const seconds = Math.round(ms / 1000);
  if (seconds < 60) return `${seconds}\u00a0s`;
  const [count, large, small] = seconds < 3600 ? [seconds, "min", "s"] : [Math.round(seconds / 60), "h", "min"];
  const rest = count % 60 > 0 ? ` ${count % 60}\u00a0${small}` : "";
  return `${whole(Math.floor(count / 60))}\u00a0${large}${rest}`;
}

function createFormat(locale: Locale, zone: string, currency: Currency): Format {
  const { ticks, ...numbers } = numberFormats(locale, currency);
  const words = { en, fr }[locale];
  const monthDay = { month: "short", day: "numeric" } as const;
  // An empty zone is the machine's own.
  const clock = { hour: "numeric", minute: "2-digit", timeZone: zone || undefined } as const;
  const day = new Intl.DateTimeFormat(locale, { ...monthDay, timeZone: "UTC" });
  // French shortens a month with a full stop, which would double the one that ends a sentence.
  const dayInWords =
    locale === "fr" ? new Intl.DateTimeFormat(locale, { ...monthDay, month: "long", timeZone: "UTC" }) : day;
  const date = new Intl.DateTimeFormat(locale, { ...monthDay, year: "numeric", timeZone: "UTC" });
  const moment = new Intl.DateTimeFormat(locale, { ...monthDay, ...clock });
  const oldMoment = new Intl.DateTimeFormat(locale, { ...monthDay, year: "numeric", ...clock });
  const time = new Intl.DateTimeFormat(locale, clock);
  const list = new Intl.ListFormat(locale);
  const byMeasure = { ...numbers, billable: numbers.tokens, raw: numbers.tokens, weighted: numbers.tokens };
  // Node and browsers disagree on the spaces in dates, which would make React redraw the page.
  const plain = (text: string): string => text.replace(/[\u2009\u202f]/g, " ");
  const usage: Format["usage"] = (unit, used) => {
    const amount = knownAmount(unit, used);
    if (amount === null) return words.unpriced;
    return atLeast(byMeasure[unit](amount), unit === "cost" && used.unpricedCalls > 0);
  };
  const named: Format["named"] = (unit, amount) =>
    words[unit].replace("{value}", () => (typeof amount === "string" ? amount : byMeasure[unit](amount)));
  const labels = { ...words.names, client: CLIENT_LABELS };
  const names = new Map(Object.entries(labels).map(([key, given]) => [key, new Map(Object.entries(given))]));
  const name: Format["name"] = (dimension, stored) => names.get(dimension)?.get(stored) ?? stored;
  return {
    ...numbers,
    perDollar: currency.perDollar,
    name,
    shared: (text) => withStandInsAs(text, (code) => words.notShared.replace("{code}", code)),
    agent: (stored) => name("agent", stored),
    value: (measure, value) => byMeasure[measure](value),
    usage,
    named,
    spent: (unit, used) => named(unit, usage(unit, used)),
    unpriced: words.unpriced,
    tick: (measure, value) => (ticks[measure] ?? byMeasure[measure])(value),
    day: (value) => dayInWords.format(Date.parse(value)).replace(/^1 /, "1er "),
    date: (value) => date.format(Date.parse(value)),
    dayAmong: (value, days) => {
      const length = dayNumber(days.at(-1) ?? value) - dayNumber(days[0] ?? value);
      return (length > LONGEST_WITHOUT_YEAR ? date : day).format(Date.parse(value));
    },
    dates: (from, to) => plain(date.formatRange(Date.parse(from), Date.parse(to))),
    moment: (at) => plain((Date.now() - at > YEAR_SHOWN_AFTER_MS ? oldMoment : moment).format(at)),
    time: (at) => plain(time.format(at)),
    list: (items) => list.format(items),
  };
}
