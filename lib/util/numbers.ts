const EXPONENTS: Record<string, number> = { "": 0, k: 3, m: 6, b: 9, md: 9 };
const WRITTEN = /^\p{Sc}?\s?([\d\s.,'’]{1,40}?)\s?(k|m|b|md|)\s?\p{Sc}?$/iu;
const PLAIN = /^(\d*)(?:[.,](\d+))?$/;
const GROUPED = /^([1-9]\d{0,2}([\s.,'’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;

/**
 * A number as people write it: 150000, 150 000, 150,000, 150k, 1.5M, 0.4 or 0,4. NaN for anything else.
 * Only a text such as 1,500 can be read in two ways: it is thousands if its mark is one of `thousandsMarks`.
 */
export function readNumber(text: string, thousandsMarks: string): number {
  const [, figures = "", suffix = ""] = WRITTEN.exec(text.trim()) ?? [];
  const spaced = figures.replace(/\s/g, " ");
  const [, groups, mark = "", groupsFraction] = GROUPED.exec(spaced) ?? [];
  const [, digits, plainFraction] = PLAIN.exec(spaced) ?? [];
  // Before k or M, a point is always a decimal one.
  const isThousands = thousandsMarks.includes(mark) && !(suffix && mark === ".");
  const isGrouped = groups !== undefined && (digits === undefined || isThousands);
  const [whole, fraction] = isGrouped ? [groups.replace(/\D/g, ""), groupsFraction] : [digits, plainFraction];
  return Number(`${whole}.${fraction ?? ""}e${EXPONENTS[suffix.toLowerCase()]}`);
}

/** NaN for a fraction too. A count has no decimals, so it reads the same in every language. */
export function readWholeNumber(text: string): number {
  const number = readNumber(text, ",.");
  return Number.isSafeInteger(number) ? number : Number.NaN;
}
