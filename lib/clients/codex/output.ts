import { checksum, countLines } from "@/lib/facts/create";
import type { Block } from "@/lib/facts/types";

/** Codex's own account of a result comes first; a command's output follows this line. */
const END_OF_HEADER = "\nOutput:\n";
export const HEADER_CHARS = 400;
/** Older versions, and scripts that print a whole result, give the same as JSON. */
const AS_JSON = /^\s*\{\s*"(?:output|chunk_id)":/;
const VARYING_FIELD = /"(?:chunk_id|wall_time_seconds|duration_seconds|session_id)":\s*"?[\w.]+"?/g;
const CUT_NOTICE = /^(?:Warning: truncated output .*\n)?Total output lines: (\d+)\n/;
const CUT_MARK = /…\d+ (?:tokens|chars) truncated…/;

interface Output extends Pick<Block, "hash" | "lines" | "fileLines"> {
  header: string;
  isCut: boolean;
}

/** Measures a result without its chunk id and its duration, which would make every repeat look new. */
export function readOutput(text: string): Output {
  const headerEnd = text.slice(0, HEADER_CHARS).indexOf(END_OF_HEADER);
  const afterHeader = headerEnd < 0 ? text : text.slice(headerEnd + END_OF_HEADER.length);
  // A script's header is a part of its own, and parts are joined by a line break.
  const body = text.startsWith("Script ") ? afterHeader.replace(/^\n/, "") : afterHeader;
  const isJson = AS_JSON.test(body);
  const fullLines = CUT_NOTICE.exec(body)?.[1];
  return {
    header: text.slice(0, headerEnd < 0 ? HEADER_CHARS : headerEnd),
    hash: checksum(isJson ? body.replace(VARYING_FIELD, "") : body),
    lines: isJson ? (body.match(/\\./g)?.filter((escaped) => escaped === "\\n").length ?? 0) : countLines(body),
    fileLines: Number(fullLines ?? 0),
    isCut: fullLines !== undefined || (text.includes(" truncated…") && CUT_MARK.test(text)),
  };
}
