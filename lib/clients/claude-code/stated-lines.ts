const LINE_COUNT = /(?<![\w.-])(\d{1,3}(?:[,. \u00a0\u202f]\d{3})+|\d{1,9})[ \u00a0-]?(?:lines?|lignes)\b/gi;
/** The words before a count that is the hook's own limit, or the part that it suggests reading. */
const NOT_THE_FILE =
  /(?:\b(?:over|above|than|under|exceeds?|at most|up to|first|last|max(?:imum)?|limite?|(?:plus|moins) de|dépasse)(?: is| of| the| est| de)*|[<>≤])[ :=]*$/i;
const SEARCHED_CHARS = 2_000;
const LEAD_CHARS = 30;

/** The length of a file, where a hook's refusal gives it. A refused file is longer than any limit quoted beside it. */
export function statedLines(refusal: string): number | null {
  const counts = [...refusal.slice(0, SEARCHED_CHARS).matchAll(LINE_COUNT)]
    .filter(({ index }) => !NOT_THE_FILE.test(refusal.slice(Math.max(0, index - LEAD_CHARS), index)))
    .map(([, count = ""]) => Number(count.replace(/\D/g, "")));
  return counts.length > 0 ? Math.max(...counts) : null;
}
