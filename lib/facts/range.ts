/** How many lines a `Block.range` asks for. 0 if it does not say. */
export function linesAskedFor(range: string | null): number {
  return Math.trunc(Number(range?.split("+")[1])) || 0;
}

/** The same, if it starts at the first line. Otherwise 0. */
export function linesFromTop(range: string | null): number {
  return range?.startsWith("1+") ? linesAskedFor(range) : 0;
}
