import { linesAskedFor } from "@/lib/facts/range";
import type { FileRead } from "@/lib/facts/shell/types";
import type { Block } from "@/lib/facts/types";
import { sumBy } from "@/lib/util/collections";

/** One file's part in a result. */
export interface ReadPart extends FileRead {
  /** Of the result's tokens: 1 unless a command printed something else too. */
  share: number;
  /** All of the file was asked for, and the client did not cut it short. */
  whole: boolean;
  /** The length of the whole file, where the result tells it. */
  fileLines: number | null;
}

/** Where the tools for reading stop, unless they are asked for more. */
const MOST_LINES_READ = 2_000;

/** The files that a tool call asks for, or that its result holds: by a tool for reading, or by a command. */
export function filesIn({ action, target, range, command }: Block): readonly FileRead[] {
  return action === "read" && target !== null ? [{ path: target, range }] : (command?.reads ?? []);
}

/** The file of a tool call or a result that is about that file and nothing else. */
export function onlyFileIn(block: Block): FileRead | null {
  const files = filesIn(block);
  return files.length === 1 && !block.command?.otherOutputs ? (files[0] ?? null) : null;
}

export function readPartsOf(result: Block): ReadPart[] {
  const files = filesIn(result);
  if (files.length === 0) return [];
  const isAlone = onlyFileIn(result) !== null;
  const isCut = result.outcome === "oversize" || (result.lines >= MOST_LINES_READ && result.lines < result.fileLines);
  const shares = sharesOf(files, result);
  return files.map((file, index) => {
    const whole = file.range === null && !isCut;
    // What a client says of a command's length is about its output, which is the file's only if that is all of it.
    const isSized = isAlone && (result.command === null || file.range === null);
    const fileLines = isSized ? result.fileLines || (whole ? result.lines : null) : null;
    return { share: shares[index] as number, whole, fileLines, ...file };
  });
}

/** A range weighs the lines that it asks for. The other parts of a command share the remaining lines evenly. */
function sharesOf(files: readonly FileRead[], { lines, command }: Block): number[] {
  const asked = files.map(({ range }) => linesAskedFor(range));
  const ranges = asked.filter(Boolean).length;
  const rangeLines = sumBy(asked, (count) => count);
  const open = files.length - ranges + (command?.otherOutputs ?? 0);
  const openLines = open > 0 && lines > rangeLines ? (lines - rangeLines) / open : rangeLines / ranges || 1;
  return asked.map((count) => (count || openLines) / (rangeLines + open * openLines));
}
