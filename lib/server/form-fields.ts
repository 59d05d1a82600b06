import { parseWholeNumber } from "@/lib/query/filter";
import { DOLLAR } from "@/lib/settings/money";
import { InputError } from "@/lib/util/input-error";
import { readNumber } from "@/lib/util/numbers";

/** What `ActionForm` sends beside the fields: the names of those left as they were, and the page's language. */
export const [UNCHANGED, LOCALE] = ["$unchanged", "$locale"];

/** In an error, it stands for the label of the field at fault, which only the form knows. */
export const FIELD_LABEL = "{field}";

const MAX_COUNT = 1_000_000_000_000;

/** Without the spaces around it. */
export function fieldOf(form: FormData, name: string): string {
  const value = form.get(name);
  return typeof value === "string" ? value.trim() : "";
}

/** A whole number above zero. Null for an empty field. */
export function countOf(form: FormData, name: string): number | null {
  return parseWholeNumber(new URLSearchParams({ [name]: fieldOf(form, name) }), name, 1, MAX_COUNT);
}

/** A number from zero, with or without decimals. Null for an empty field. A sign must be that of the form's currency. */
export function decimalOf(form: FormData, name: string): number | null {
  const text = fieldOf(form, name);
  if (text === "") return null;
  const number = readNumber(text, form.get(LOCALE) === "fr" ? "" : ",");
  if (Number.isNaN(number)) throw new InputError("decimal", { name, text });
  const currency = fieldOf(form, "code") || DOLLAR.code;
  if (hasOtherSign(text, currency)) throw new InputError("otherCurrency", { name, text, currency });
  return number;
}

function hasOtherSign(text: string, currency: string): boolean {
  const signs = text.normalize("NFKC").match(/\p{Sc}/gu) ?? [];
  const style = { style: "currency", currency, currencyDisplay: "narrowSymbol" } as const;
  return signs.some((sign) => !(0).toLocaleString("en", style).includes(sign));
}

export function isChanged(form: FormData, name: string): boolean {
  return !form.getAll(UNCHANGED).includes(name);
}

type Readers<Values> = { [Name in keyof Values]?: (form: FormData, name: string) => Values[Name] };

/** Reads only the fields that the user changed, so that a save leaves alone what another tab has saved since. */
export function changedFields<Values>(form: FormData, readers: Readers<Values>): Partial<Values> {
  const names = (Object.keys(readers) as (keyof Values & string)[]).filter((name) => isChanged(form, name));
  return Object.fromEntries(names.map((name) => [name, readers[name]?.(form, name)])) as Partial<Values>;
}
