import { createTranslator } from "next-intl";
import type { Locale } from "@/i18n/locales";
import en from "@/messages/en/savings.json";
import fr from "@/messages/fr/savings.json";
import type { RankedAction } from "./ranked-actions";

export interface ActionText {
  title: string;
  evidence: string;
  /** Where the snippet goes. */
  how: string;
  snippet: string;
}

const MESSAGES = { en, fr };

/** Needs no request, so it serves reports and files as well as pages. */
export function describeAction({ kind, values, snippet }: RankedAction, locale: Locale): ActionText {
  const t = createTranslator({ locale, messages: MESSAGES[locale].actions[kind] });
  return {
    title: t("title", values),
    evidence: t("evidence", values),
    how: t("how", values),
    snippet: snippet[locale],
  };
}
