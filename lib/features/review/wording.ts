import { createTranslator } from "next-intl";
import type { Locale } from "@/i18n/locales";
import type { Messages } from "@/i18n/messages";
import { type Format, formatFor } from "@/lib/query/format";
import type { Currency } from "@/lib/settings/schema";
import enChanges from "@/messages/en/changes.json";
import enCommon from "@/messages/en/common.json";
import enReview from "@/messages/en/review.json";
import frChanges from "@/messages/fr/changes.json";
import frCommon from "@/messages/fr/common.json";
import frReview from "@/messages/fr/review.json";

const MESSAGES = {
  en: { changes: enChanges, common: enCommon, review: enReview },
  fr: { changes: frChanges, common: frCommon, review: frReview },
};

/** One section of a review, in words, for the page and the Markdown alike. All of it is plain text. */
export interface Passage {
  id: string;
  title: string;
  /** Read it with `emphasised`. */
  answer: string;
  table?: {
    /** A phone shows the `lead` one first, and leaves out a `secondary` one. */
    columns: { header: string; numeric?: boolean; secondary?: boolean; lead?: boolean }[];
    isStacked?: boolean;
    /** On the page, the first cell opens `href`, or the glossary at `term`. It can be printed `withoutText`. */
    rows: { cells: string[]; href?: string; term?: keyof Messages["glossary"]; withoutText?: string }[];
  };
  note?: string;
}

/** A control character, so `printable` keeps users' text from holding one. */
const MARK = "\u0001";

/** For `t.markup`. */
export const MARKED = { b: (words: string): string => `${MARK}${words}${MARK}` };

export function emphasised<Part>(
  answer: string,
  write: (words: string, isStrong: boolean, index: number) => Part,
): Part[] {
  return answer.split(MARK).map((words, index) => write(words, index % 2 === 1, index));
}

export interface Wording {
  locale: Locale;
  t: ReturnType<typeof createTranslator<typeof MESSAGES.en>>;
  format: Format;
}

/** Needs no request, so it serves files as well as pages. */
export function wordingFor(locale: Locale, zone: string, currency: Currency | null): Wording {
  const t = createTranslator({ locale, messages: MESSAGES[locale] });
  return { locale, t, format: formatFor(locale, zone, currency) };
}
