import { groupBy } from "@/lib/collections";
import { lastTwoParts } from "@/lib/text";

/** Names each path by its folder and file, or in full where that would not tell it from another. */
export function pathShortener(paths: readonly string[]): (path: string) => string {
  const namesakes = groupBy(new Set(paths), lastTwoParts);
  return (path) => (namesakes.get(lastTwoParts(path))?.length === 1 ? lastTwoParts(path) : path);
}
