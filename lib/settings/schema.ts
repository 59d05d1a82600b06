import * as z from "zod/mini";
import { METRICS } from "@/lib/facts/metrics";
import { UNITS } from "@/lib/facts/usage";
import { isDayInRange } from "@/lib/util/days";
import { isZone } from "@/lib/util/zones";

const text = z.string().check(z.minLength(1));
const count = z.int().check(z.positive());
const dollarsPerMillion = z.number().check(z.nonnegative());

function optional<Schema extends z.ZodMiniType>(schema: Schema): z.ZodMiniDefault<z.ZodMiniNullable<Schema>> {
  return z._default(z.nullable(schema), null);
}

function listOf<Schema extends z.ZodMiniType>(schema: Schema): z.ZodMiniDefault<z.ZodMiniArray<Schema>> {
  return z._default(z.array(schema), []);
}

const rates = z.strictObject({
  input: dollarsPerMillion,
  write5m: dollarsPerMillion,
  write1h: dollarsPerMillion,
  read: dollarsPerMillion,
  output: dollarsPerMillion,
});

const price = z.union(
  [rates, z.strictObject({ like: text })],
  'needs the five rates (input, write5m, write1h, read, output), or else "like" and a model',
);

const rules = z.strictObject({
  maxReadLines: optional(count),
  neverReadWhole: listOf(text),
  boundedBriefs: z._default(z.boolean(), false),
  contextCeiling: optional(count),
  offloadBytes: optional(count),
  strict: z._default(z.boolean(), false),
  enforce: z._default(z.boolean(), false),
});

const currency = z.strictObject({
  code: text.check(z.regex(/^[A-Z]{3}$/, "not a currency's code, such as EUR")),
  perDollar: z.number().check(z.positive()),
});

/** In US dollars, unless it holds the currency in which it was typed. */
const money = z.strictObject({ amount: z.number().check(z.positive()), currency: z.optional(currency) });

const budget = z.strictObject({ unit: z.enum(UNITS), ...money.shape });

export const BUDGET_PERIODS = ["day", "week", "month"] as const;
const sourceBudget = z.strictObject({ source: text, period: z.enum(BUDGET_PERIODS), ...budget.shape });

export const BUDGETS = ["dailyBudget", "weeklyBudget", "monthlyBudget"] as const;

/** The most pressing first. */
export const ALERT_KINDS = ["runaway", "loop", "waiting", "limit", "job_failed", "job_missed", "budget"] as const;

export function isWebAddress(address: string): boolean {
  return /^https?:\/\/\S+$/i.test(address) && URL.canParse(address);
}

const webAddress = text.check(z.refine(isWebAddress, "not an address that starts with https:// or http://"));

export const MAX_LABEL_LENGTH = 200;

const change = z.strictObject({
  id: optional(text),
  /** The first day under the new way of working. */
  day: text.check(z.refine(isDayInRange, "not a date written as YYYY-MM-DD")),
  label: text.check(z.maxLength(MAX_LABEL_LENGTH)),
  /** Its name, or one of its folders. Null for all projects. */
  project: optional(text),
  /** What it aims to lower, and in which unit. Null leaves the choice to the page. */
  metric: optional(z.enum(METRICS)),
  unit: optional(z.enum(UNITS)),
  /** What Savings said that it would save, if it was recorded there, and which of its actions that was. */
  promised: z.optional(
    z.strictObject({ unit: z.enum(UNITS), monthly: z.number().check(z.positive()), action: z.optional(text) }),
  ),
});

/** Strict, so that a misspelt key in the hand-edited file is reported and not silently ignored. */
export const settingsSchema = z.strictObject({
  /** Folders to import beside the clients' default ones. */
  sources: listOf(z.strictObject({ name: text, folder: text })),
  timeZone: optional(text.check(z.refine(isZone, "not a time zone"))),
  language: optional(z.enum(["en", "fr"])),
  /** Overrides each model's own window, which a transcript does not state. */
  contextWindow: optional(count),
  /** By working directory. Directories with one name are one project. */
  projectNames: z._default(z.record(text, text), {}),
  /** These two go by a job's id. */
  jobNames: z._default(z.record(text, text.check(z.maxLength(MAX_LABEL_LENGTH))), {}),
  hiddenJobs: listOf(text),
  /** Working directories that are never imported. */
  forgottenProjects: listOf(text),
  storeRequestText: z._default(z.boolean(), true),
  /** By model, as transcripts spell it. */
  prices: z._default(z.record(text, price), {}),
  /** For display only. Costs are stored and exported in US dollars. */
  currency: optional(currency),
  /** By client: what its subscription costs a month. */
  planPrices: z._default(z.record(text, z.union([money.shape.amount, money])), {}),
  mechanicalAgents: listOf(text),
  instructionLinesCeiling: z._default(count, 150),
  skillLinesCeiling: z._default(count, 500),
  dailyBudget: optional(budget),
  weeklyBudget: optional(budget),
  monthlyBudget: optional(budget),
  sourceBudgets: listOf(sourceBudget),
  /** Kinds of alert that are not looked for. */
  mutedAlerts: listOf(z.enum(ALERT_KINDS, `not one of ${ALERT_KINDS.join(", ")}`)),
  /** A secret: no page, report or message may show more than its host. */
  webhookUrl: optional(webAddress),
  /** Where the links in a webhook's messages lead. */
  dashboardUrl: optional(webAddress),
  reportsFolder: optional(text),
  changes: listOf(change),
  rules: z.prefault(rules, {}),
});

export type Settings = z.output<typeof settingsSchema>;
export type Budget = z.output<typeof budget>;
export type SourceBudget = z.output<typeof sourceBudget>;
export type BudgetPeriod = SourceBudget["period"];
export type Currency = z.output<typeof currency>;
export type Money = z.output<typeof money>;
export type OwnPrice = z.output<typeof price>;
export type Rules = Settings["rules"];
export type StoredChange = Settings["changes"][number];
