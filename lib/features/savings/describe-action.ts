import { createTranslator } from "next-intl";
import type { Locale } from "@/i18n/locales";
import en from "@/messages/en/savings.json";
import fr from "@/messages/fr/savings.json";
import type { Step } from "./proposal";
import type { RankedAction } from "./ranked-actions";

export interface StepText {
  /** Where the snippet goes. */
  how: string;
  snippet: string;
}

export interface ActionText extends StepText {
  title: string;
  evidence: string;
}

const MESSAGES = { en, fr };

export function describeStep({ where, snippet }: Step, client: string, locale: Locale): StepText {
  const t = createTranslator({ locale, messages: MESSAGES[locale].places });
  return { how: t(where.place, { client, file: where.file }), snippet: snippet[locale] };
}

/** Needs no request, so it serves reports and files as well as pages. */
export function describeAction(action: RankedAction, locale: Locale): ActionText {
  const { kind, values, where, snippet, client } = action;
  const t = createTranslator({ locale, messages: { how: "", ...MESSAGES[locale].actions[kind] } });
  return {
    title: `${t("title", values)}${client.isNamed ? ` (${client.label})` : ""}`,
    evidence: t("evidence", values),
    how: where ? describeStep({ where, snippet }, client.label, locale).how : t("how", values),
    snippet: snippet[locale],
  };
}
