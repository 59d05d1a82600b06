import type { EventKind } from "@/lib/facts/types";

const LIMIT = /\b429\b|rate.?limit|usage limit|quota/i;
/** A busy server can answer with status 429 too. */
const THROTTLE = /\b529\b|overloaded|no capacity/i;

/** For a client that passes on the words of any provider. */
export function kindOfApiError(text: string): EventKind {
  if (THROTTLE.test(text)) return "throttle";
  return LIMIT.test(text) ? "rate_limit" : "api_error";
}
