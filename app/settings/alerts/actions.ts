"use server";

import { getTranslations } from "next-intl/server";
import type { Unit } from "@/lib/facts/usage";
import { KIND_NAMES } from "@/lib/features/alerts/kinds";
import { linkTo } from "@/lib/features/alerts/send";
import { postToWebhook } from "@/lib/features/alerts/webhook";
import { getSettings } from "@/lib/server/environment";
import { changedFields, countOf, decimalOf, fieldOf, isChanged } from "@/lib/server/form-fields";
import { attempt, type SaveResult, saveSettings } from "@/lib/server/save-settings";
import { BUDGETS, type Budget, type BudgetPeriod, isWebAddress, type Settings } from "@/lib/settings/schema";
import { InputError } from "@/lib/util/input-error";
import { currencyIn } from "../currency-fields";

export async function saveKinds(_: unknown, form: FormData): Promise<SaveResult> {
  return saveSettings(({ mutedAlerts }) => ({
    mutedAlerts: KIND_NAMES.filter((kind) => (isChanged(form, kind) ? !form.has(kind) : mutedAlerts.includes(kind))),
  }));
}

const amountReader = (unit: Unit): typeof countOf => (unit === "cost" ? decimalOf : countOf);

/** Null for an amount of 0, or none. The settings' schema checks the unit before anything is written. */
function typedBudget(form: FormData, name: string, unit: Unit): Budget | null {
  const amount = amountReader(unit)(form, name);
  return amount ? { unit, amount, currency: unit === "cost" ? currencyIn(form) : undefined } : null;
}

/** An amount means nothing without its unit, so a change to either saves both as the form shows them. */
function budgetOf(form: FormData, name: string, saved: Budget | null): Budget | null {
  const isTouched = isChanged(form, name) || (isChanged(form, `${name}Unit`) && fieldOf(form, name) !== "");
  return isTouched ? typedBudget(form, name, fieldOf(form, `${name}Unit`) as Unit) : saved;
}

export async function saveBudgets(_: unknown, form: FormData): Promise<SaveResult> {
  return saveSettings((saved) => Object.fromEntries(BUDGETS.map((name) => [name, budgetOf(form, name, saved[name])])));
}

function withoutBudget({ sourceBudgets }: Settings, source: string, period: BudgetPeriod): Settings["sourceBudgets"] {
  return sourceBudgets.filter((budget) => budget.source !== source || budget.period !== period);
}

/** It replaces that source's budget for the same period. */
export async function saveSourceBudget(_: unknown, form: FormData): Promise<SaveResult> {
  return saveSettings((saved) => {
    const [source, period] = [fieldOf(form, "source"), fieldOf(form, "period") as BudgetPeriod];
    const budget = typedBudget(form, "amount", fieldOf(form, "unit") as Unit);
    return { sourceBudgets: withoutBudget(saved, source, period).concat(budget ? { source, period, ...budget } : []) };
  });
}

export async function removeSourceBudget(source: string, period: BudgetPeriod): Promise<SaveResult> {
  return saveSettings((saved) => ({ sourceBudgets: withoutBudget(saved, source, period) }));
}

function addressOf(form: FormData, name: string): string | null {
  const address = fieldOf(form, name);
  if (address && !isWebAddress(address)) throw new InputError("address", { name });
  return address || null;
}

/** The page never holds the saved address, so an empty field keeps it. */
export async function saveWebhook(_: unknown, form: FormData): Promise<SaveResult> {
  return saveSettings(({ webhookUrl }) => ({
    webhookUrl: addressOf(form, "webhookUrl") ?? webhookUrl,
    ...changedFields<Settings>(form, { dashboardUrl: addressOf }),
  }));
}

export async function removeWebhook(): Promise<SaveResult> {
  return saveSettings(() => ({ webhookUrl: null }));
}

export async function testWebhook(): Promise<SaveResult> {
  const t = await getTranslations("alerts.webhook");
  return attempt(async () => {
    const settings = getSettings();
    if (!settings.webhookUrl) throw new InputError("noWebhook", {});
    const words = { title: t("testTitle"), detail: t("testDetail"), link: linkTo("/now", settings) };
    const reason = await postToWebhook(settings.webhookUrl, { id: `test:${Date.now()}`, kind: "test", ...words });
    if (reason) throw new InputError(reason.startsWith("HTTP") ? "webhookRefused" : "webhookSilent", { reason });
  });
}
