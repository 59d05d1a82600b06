import { isEscaped, parseRecord } from "./parse-record";
import type { RecordOrSkip } from "./reader";

const [QUOTE, OPENING, CLOSING] = ['"', "{", "}"];
/** In place of a newline, a crash can leave NUL bytes and an editor a bare CR. */
const SEPARATOR = /\0+|\r(?=\{)|$/g;

/** A line's records. Bad parts that follow each other count as one. */
export function recordsIn(text: string | null): RecordOrSkip[] {
  if (text === null) return ["too_long"];
  const whole = parseRecord(text);
  if (typeof whole !== "string") return [whole];

  const parts: RecordOrSkip[] = [];
  let start = 0;
  for (const { 0: separator, index } of text.matchAll(SEPARATOR)) {
    // `trim` also takes a byte order mark.
    for (const part of salvage(text.slice(start, index).trim())) if (part !== parts.at(-1)) parts.push(part);
    start = index + separator.length;
  }
  return parts.length === 1 && typeof parts[0] === "string" ? [whole] : parts;
}

/** A writer that died mid-line leaves its torn record, or a whole one, in front of the next that is appended. */
function salvage(text: string): RecordOrSkip[] {
  const parts: RecordOrSkip[] = [];
  for (let end = text.length; end > 0; ) {
    const start = startOfObjectBefore(text, end);
    const part = start < 0 ? "invalid_json" : parseRecord(text.slice(start, end));
    // Without a time of its own, it is likelier an inner object at which the line was torn.
    const isRecord = typeof part !== "string" && (start === 0 || typeof part.timestamp === "string");
    parts.push(isRecord ? part : "invalid_json");
    end = isRecord ? start : 0;
  }
  return parts.reverse();
}

/** Where the object that closes just before `end` opens, or -1. */
function startOfObjectBefore(text: string, end: number): number {
  if (text[end - 1] !== CLOSING) return -1;
  let [depth, inString] = [0, false];
  for (let index = end - 1; index >= 0; index--) {
    const character = text[index];
    if (character === QUOTE && !isEscaped(text, index)) inString = !inString;
    else if (!inString && character === CLOSING) depth++;
    else if (!inString && character === OPENING && --depth === 0) return index;
  }
  return -1;
}
