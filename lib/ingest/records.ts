import { isObject, type JsonObject } from "@/lib/clients/json";

const [BACKSLASH, QUOTE, OPENING, CLOSING] = ["\\", '"', "{", "}"];

function parseObject(text: string): JsonObject | null {
  try {
    const value: unknown = JSON.parse(text);
    return isObject(value) ? value : null;
  } catch {
    return null;
  }
}

/** A line's records, with null for each part of it that is not a JSON object. */
export function recordsIn(line: Buffer, abridged?: string | null): (JsonObject | null)[] {
  const quick = abridged ? parseObject(abridged) : null;
  if (quick) return [quick];
  const text = line.toString();
  const record = parseObject(text);
  if (record) return [record];
  // In place of a newline, a crash can leave NUL bytes and an editor a bare CR. `trim` also takes a byte order mark.
  return text.split(/\0+|\r(?=\{)/).flatMap((part) => (part.trim() ? salvage(part.trim()) : []));
}

/** A writer that died mid-line leaves its torn record, or a whole one, in front of the next that is appended. */
function salvage(text: string): (JsonObject | null)[] {
  const records: (JsonObject | null)[] = [];
  for (let end = text.length; end > 0; ) {
    const start = startOfObjectBefore(text, end);
    const record = start < 0 ? null : parseObject(text.slice(start, end));
    // Without a time of its own, it is likelier an inner object at which the line was torn.
    const isRecord = record !== null && (start === 0 || typeof record.timestamp === "string");
    records.push(isRecord ? record : null);
    end = isRecord ? start : 0;
  }
  return records.reverse();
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

function isEscaped(text: string, index: number): boolean {
  let start = index;
  while (text[start - 1] === BACKSLASH) start--;
  return (index - start) % 2 === 1;
}
