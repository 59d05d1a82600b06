import { KNOWN_KEY, LONG_WORD, looksRandom } from "./key-shapes";
import { type Rule, TELLING_WORDS } from "./telling-words";

const MASK = "[masked]";
/** Enough to tell whether a sentence goes on. */
const CHARS_AFTER = 8;

export function maskSecrets(text: string): string {
  let masked = text.replace(KNOWN_KEY, MASK).replace(LONG_WORD, (word) => (looksRandom(word) ? MASK : word));
  for (const { clue, rules } of TELLING_WORDS) if (clue.test(masked)) masked = rules.reduce(applyRule, masked);
  return masked;
}

function applyRule(text: string, { pattern, isSecret }: Rule): string {
  return text.replace(pattern, (match: string, before: string, value: string, at: number) => {
    const end = at + match.length;
    return isSecret(value, text.slice(end, end + CHARS_AFTER)) ? before + MASK : match;
  });
}

/** Masks before the last cut, since half a key no longer has a key's shape. */
export function maskAndCut(text: string, limit: number): string {
  return maskSecrets(text.slice(0, limit + 500)).slice(0, limit);
}
