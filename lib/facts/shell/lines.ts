/** The lines of a file that are left: from `first`, `count` of them. Null for a part that has no numbers. */
export type Lines = { first: number; count: number } | null;

export const ALL_LINES = { first: 1, count: Number.POSITIVE_INFINITY };

/** The range of a read whose lines cannot be told, such as the end of a file or what matches a pattern. */
const SOME_LINES = "part";

export function linesBetween(first: number, last: number): Lines {
  return first >= 1 && last >= first ? { first, count: last - first + 1 } : null;
}

/** What is left when `inner` is taken out of `outer`. */
export function within(outer: Lines, inner: Lines): Lines {
  if (!outer || !inner) return null;
  const first = outer.first + inner.first - 1;
  return linesBetween(first, first + Math.min(inner.count, outer.count - inner.first + 1) - 1);
}

export function asRange(lines: Lines): string | null {
  if (!lines) return SOME_LINES;
  if (Number.isFinite(lines.count)) return `${lines.first}+${lines.count}`;
  return lines.first === 1 ? null : `${lines.first}+`;
}
