/** How many lines a `Block.range` asks for, if it starts at the first line. Otherwise 0. */
export function linesFromTop(range: string | null): number {
  return (range?.startsWith("1+") && Math.trunc(Number(range.slice(2)))) || 0;
}
