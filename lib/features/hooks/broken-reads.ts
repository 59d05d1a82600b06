import { homedir } from "node:os";
import { resolve } from "node:path";
import { readJudge } from "@/lib/analysis/rules/reads";
import { linesFromTop } from "@/lib/facts/range";
import type { FileRead } from "@/lib/facts/shell/types";
import type { Rules } from "@/lib/settings/schema";
import { withCommas } from "@/lib/util/text";
import { type FileSize, measureTextFile } from "./measure-file";

export interface BrokenRead {
  path: string;
  size: FileSize;
  /** The size comes first: the archive takes the first count of lines in a refusal for the file's. */
  reason: string;
}

/** Those of these reads that break a rule, going by the files as they are on disk. */
export function brokenReads(reads: readonly FileRead[], cwd: string, rules: Rules): BrokenRead[] {
  const judge = readJudge(rules);
  return reads.flatMap(({ path: given, range }) => {
    const asked = { whole: range === null, linesFromTop: linesFromTop(range) };
    if (!asked.whole && asked.linesFromTop === 0) return [];
    const path = resolve(cwd, given.replace(/^~(?=[/\\])/, homedir));
    const size = measureTextFile(path);
    // Nobody can tell whether a range takes in all of a file that was only partly counted.
    if (!size || (size.isPartial && !asked.whole)) return [];
    const broken = judge({ ...asked, path, fileLines: size.lines });
    if (!broken) return [];
    const rule =
      broken === "max_read_lines" ? `the limit for a whole read is ${rules.maxReadLines}` : "is never to be read whole";
    return { path, size, reason: `tokentab: this file has ${describe(size)}, and ${rule}: ${path}` };
  });
}

function describe({ bytes, lines, isPartial }: FileSize): string {
  return `${isPartial ? "at least " : ""}${lines} ${lines === 1 ? "line" : "lines"} (${withCommas(bytes)} bytes)`;
}
