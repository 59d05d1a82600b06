import picomatch from "picomatch";
import { isMedia } from "@/lib/facts/media";
import type { Rules } from "@/lib/settings/schema";
import { pathInRepository } from "../projects";

export interface FileRead {
  path: string;
  /** No range was given. */
  whole: boolean;
  /** How many lines a range asked for, if it started at the first. Otherwise 0. */
  linesFromTop: number;
  /** The length of the whole file. */
  fileLines: number;
}

export type ReadRule = "never_read_whole" | "max_read_lines";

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
  return (path) => isMatch(pathInRepository(path));
}

/** Says which rule a read breaks. Both the hook and the chart ask this. */
export function readJudge({ maxReadLines, neverReadWhole }: Rules): (read: FileRead) => ReadRule | null {
  const isListed = listMatcher(neverReadWhole);
  return ({ path, whole, linesFromTop, fileLines }) => {
    // A range that takes in all of a long file is a whole read by another name.
    const coversLongFile = linesFromTop >= fileLines && fileLines > (maxReadLines ?? USUAL_LIMIT);
    if (!(whole || coversLongFile) || isMedia(path)) return null;
    if (isListed(path)) return "never_read_whole";
    return maxReadLines !== null && fileLines > maxReadLines ? "max_read_lines" : null;
  };
}
