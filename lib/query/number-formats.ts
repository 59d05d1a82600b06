import type { Unit } from "@/lib/facts/usage";
import type { Currency } from "@/lib/settings/schema";

/** What a number stands for. A name and not a function, so that a server can hand it to a chart. */
export type Measure = Unit | "tokens" | "count" | "decimal" | "percent" | "times" | "duration" | "bytes";

export const UNKNOWN = "–";

export type Amount = number | null | undefined;
type NumberFormat = (value: Amount) => string;

/** Writes whole numbers of one step, so that amounts add up as they are shown. */
export interface Steps {
  /** In dollars or in tokens. */
  size: number;
  write(count: number): string;
  signed(count: number): string;
}

export interface NumberFormats {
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
  /** As `value`, with just the decimals that it has, for an axis. */
  tick(measure: Measure, value: number): string;
  /** Steps that are fine enough for the least of the amounts. */
  steps(unit: Unit, least: number): Steps;
}

const CENTS_BELOW = 100;

function orUnknown(write: (value: number) => string): NumberFormat {
  return (value) => (typeof value === "number" && Number.isFinite(value) ? write(value) : UNKNOWN);
}

function stepsOf(size: number, write: Steps["write"]): Steps {
  return { size, write, signed: (count) => `${count > 0 ? "+" : ""}${write(count)}` };
}

export function numberFormats(locale: string, { code, perDollar }: Currency): NumberFormats {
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
  const numbers = {
    tokens: orUnknown((value) => compact(Math.round(value) || 0).replace("K", "k")),
    count: orUnknown(whole),
    decimal: orUnknown((value) => (Math.abs(value) < 1 ? hundredths : Math.abs(value) < 100 ? tenths : whole)(value)),
    cost: orUnknown((dollars) => {
      const value = dollars * perDollar;
      if (value > 0 && value < 0.005) return `<${cents(0.01)}`;
      return Math.abs(value) < CENTS_BELOW ? cents(Math.abs(value) < 0.005 ? 0 : value) : wholeMoney(value);
    }),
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
  const byMeasure = { ...numbers, billable: numbers.tokens, raw: numbers.tokens, weighted: numbers.tokens };
  const ticks: Partial<Record<Measure, (value: number) => string>> = {
    cost: (dollars) => roundMoney(dollars * perDollar),
    percent: number({ style: "percent", maximumSignificantDigits: 3 }),
  };
  return {
    ...numbers,
    perDollar,
    value: (measure, value) => byMeasure[measure](value),
    tick: (measure, value) => (ticks[measure] ?? byMeasure[measure])(value),
    steps(unit, least) {
      if (unit !== "cost") return stepsOf(1, whole);
      if (least * perDollar >= CENTS_BELOW) return stepsOf(1 / perDollar, wholeMoney);
      return stepsOf(0.01 / perDollar, (count) => cents(count / 100));
    },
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
