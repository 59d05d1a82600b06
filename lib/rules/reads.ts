import picomatch from "picomatch";
import type { Rules } from "@/lib/settings/schema";

export interface FileRead {
  path: string;
  /** As in `Block.range`. */
  range: string | null;
  /** The length of the whole file. */
  fileLines: number;
}

export type ReadRule = "never_read_whole" | "max_read_lines";

const MEDIA = /\.(?:png|jpe?g|gif|webp|pdf)$/i;
/** Where no rule says how long a read may be: the limit that Claude Code's Read tool suggests. */
const USUAL_LIMIT = 2_000;

/** A relative glob holds at any depth, so that it means the same in every project and worktree. */
function anchored(glob: string): string {
  const pattern = glob.replace(/^[.~]\//, "").replace(/\/$/, "/**");
  return /^(?:\/|[A-Z]:\/|\*\*\/)/i.test(pattern) ? pattern : `**/${pattern}`;
}

export function listMatcher(globs: readonly string[]): (path: string) => boolean {
  if (globs.length === 0) return () => false;
  const isMatch = picomatch(globs.map(anchored), { dot: true, windows: false });
  return (path) => isMatch(path.replaceAll("\\", "/"));
}

/** How many lines a range asks for from the first one, or 0 if it starts further down. */
export function linesFromTop(range: string): number {
  return range.startsWith("1+") ? Number(range.slice(2)) : 0;
}

/** Says which rule a read breaks. Both the hook and the chart ask this. */
export function readJudge({ maxReadLines, neverReadWhole }: Rules): (read: FileRead) => ReadRule | null {
  const isListed = listMatcher(neverReadWhole);
  return ({ path, range, fileLines }) => {
    if (MEDIA.test(path)) return null;
    // A range that takes in all of a long file is a whole read by another name.
    const coversLongFile =
      range !== null && linesFromTop(range) >= fileLines && fileLines > (maxReadLines ?? USUAL_LIMIT);
    if (range !== null && !coversLongFile) return null;
    if (isListed(path)) return "never_read_whole";
    return maxReadLines !== null && fileLines > maxReadLines ? "max_read_lines" : null;
  };
}
