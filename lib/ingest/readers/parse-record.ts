import { visit } from "jsonc-parser";
import { isObject, type JsonObject, type SkipReason } from "@/lib/clients/json";

/** Parsed, a value takes up to forty times its size in the file. */
export const MAX_DEPTH = 1_000;
export const MAX_VALUES = 2_000_000;
/** A shorter text can do no harm, and real ones are too many to be measured. */
const MEASURED_CHARS = 64 * 2 ** 10;
/** `JSON.parse` takes as long to throw as to read thousands of characters. Real records are seldom this short. */
const SHORT_CHARS = 64;

const [QUOTE, COMMA, OPENING_BRACE, OPENING_BRACKET, CLOSING_BRACE, CLOSING_BRACKET] = Buffer.from('",{[}]');

/** A JSON object, or why the text is not taken as one. */
export function parseRecord(text: string): JsonObject | SkipReason {
  if (text.length < SHORT_CHARS && !isJsonObject(text)) return "invalid_json";
  if (text.length > MEASURED_CHARS && isTooComplex(text)) return "too_complex";
  try {
    const value: unknown = JSON.parse(text);
    return isObject(value) ? value : "invalid_json";
  } catch {
    return "invalid_json";
  }
}

function isJsonObject(text: string): boolean {
  let isValid = /^\s*\{.*\}\s*$/s.test(text);
  if (isValid) visit(text, { onError: () => (isValid = false) }, { disallowComments: true });
  return isValid;
}

function isTooComplex(text: string): boolean {
  let [depth, values] = [0, 0];
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === QUOTE) index = endOfString(text, index);
    else if (code === CLOSING_BRACE || code === CLOSING_BRACKET) depth--;
    else if (code === COMMA || code === OPENING_BRACE || code === OPENING_BRACKET) {
      if (code !== COMMA) depth++;
      if (depth > MAX_DEPTH || ++values > MAX_VALUES) return true;
    }
  }
  return false;
}

function endOfString(text: string, start: number): number {
  let end = text.indexOf('"', start + 1);
  while (end >= 0 && isEscaped(text, end)) end = text.indexOf('"', end + 1);
  return end < 0 ? text.length : end;
}

export function isEscaped(text: string, index: number): boolean {
  let start = index;
  while (text[start - 1] === "\\") start--;
  return (index - start) % 2 === 1;
}
