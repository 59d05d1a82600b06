const NAMED = 4;

/** The first few names, for a sentence. */
export function someOf(names: readonly string[]): string {
  const distinct = [...new Set(names)];
  return [...distinct.slice(0, NAMED), ...(distinct.length > NAMED ? ["…"] : [])].join(", ");
}

export function fileNameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1) || path;
}
