import { checksum, countLines } from "@/lib/facts/create";
import type { Block, Outcome } from "@/lib/facts/types";

const COMMAND_HEADER = /^(?:<untrusted_context>\n)?(?:Command: .{0,5000}?\nDirectory: [^\n]*\n)?Output: /s;
const COMMAND_TRAILER =
  /(?:\n(?:(?:Error|Exit Code|Signal|Background PIDs|Process Group PGID): .*|<\/untrusted_context>))+$/;
const TRAILER_CHARS = 400;
const FAILED = /\nExit Code: [1-9]/;
const CUT_OUTPUT = /^(?:<\w+>\n)?Output too large\. Showing first/;
/** It says this of any part of a file, asked for or not. */
const PART_OF_FILE = /^\s*IMPORTANT: The file content has been truncated\.\nStatus: Showing lines (\d+)-(\d+) of (\d+)/;

/** Measures a result without what the client puts around it: a process id would make every repeat look new. */
export function readOutput(text: string): Partial<Pick<Block, "hash" | "lines" | "fileLines">> & { outcome?: Outcome } {
  if (CUT_OUTPUT.test(text)) return { outcome: "oversize" };
  const [, first, last, total] = PART_OF_FILE.exec(text) ?? [];
  if (total) return { lines: Math.max(0, Number(last) - Number(first) + 1), fileLines: Number(total) };
  const header = COMMAND_HEADER.exec(text)?.[0];
  if (header === undefined) return {};
  const trailer = COMMAND_TRAILER.exec(text.slice(-TRAILER_CHARS))?.[0] ?? "";
  const body = text.slice(header.length, text.length - trailer.length);
  return { hash: checksum(body), lines: countLines(body), outcome: FAILED.test(trailer) ? "error" : undefined };
}
