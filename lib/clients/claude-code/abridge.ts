import { IGNORED_TYPES } from "./ignored";

// Parsing JSON is most of an import, and many of the bytes are never looked at: request dumps, and the client's
// second copy of a tool's output. They are found by the client's own order of keys, and left out.

type Span = [from: number, to: number];

/** Below these, looking costs more than it saves. */
const MIN_BYTES = { toSkip: 500, toCut: 4_000 };
const HEAD_BYTES = 320;
const NUL = 0;
const LETTER_T = "t".charCodeAt(0);

const TYPE_FIRST = /^\{"type":"([\w-]+)"(?:,"\w+":"[\w.:-]*")*/;
const ENVELOPE_FIRST = '{"parentUuid":';
const SNAPSHOT = '"attachment":{"type":"prompt_snapshot"';
/** What these tools leave in `toolUseResult` is all unused. */
const UNUSED_RESULT = /^\{"(?:stdout|filePath|type":"(?:create|update))":?/;

// A search is quickest from a rare first byte, so these leave out the start of the keys that they find.
const RESULT_KEY = { needle: Buffer.from('UseResult":'), lead: ',"tool' };
const NEXT_RECORD = Buffer.from('Uuid":');
const TIMESTAMP = Buffer.from('mestamp"');

export function abridge(line: Buffer): string | null {
  const isTypeFirst = line[2] === LETTER_T;
  if (line.length < (isTypeFirst ? MIN_BYTES.toSkip : MIN_BYTES.toCut) || line.includes(NUL)) return null;
  const head = line.toString("latin1", 0, HEAD_BYTES);
  return isTypeFirst ? skipped(line, head) : cut(line, head);
}

function skipped(line: Buffer, head: string): string | null {
  const [ownFields = "", type = ""] = TYPE_FIRST.exec(head) ?? [];
  // After a crash, another record can share the line. Any that counts has a time.
  return IGNORED_TYPES.has(type) && !line.includes(TIMESTAMP, ownFields.length) ? `{"type":"${type}"}` : null;
}

function cut(line: Buffer, head: string): string | null {
  const [from, to] = (head.startsWith(ENVELOPE_FIRST) && unusedSpan(line, head)) || [0, 0];
  if (to <= from || line.subarray(from, to).includes(NEXT_RECORD)) return null;
  return line.toString("utf8", 0, from) + line.toString("utf8", to);
}

function unusedSpan(line: Buffer, head: string): Span | null {
  if (head.includes('"content":[{"tool_use_id"') || head.includes('"type":"tool_result"')) return resultSpan(line);
  const snapshot = head.indexOf(SNAPSHOT);
  return snapshot < 0 ? null : [snapshot + SNAPSHOT.length, line.lastIndexOf('},"type":"attachment"')];
}

function resultSpan(line: Buffer): Span | null {
  const found = line.indexOf(RESULT_KEY.needle);
  const [key, value] = [found - RESULT_KEY.lead.length, found + RESULT_KEY.needle.length];
  if (key < 0 || line.toString("latin1", key, found) !== RESULT_KEY.lead) return null;
  const start = line.toString("latin1", value, value + HEAD_BYTES);
  const next = line.lastIndexOf('},"sourceToolAssistantUUID":');
  const isAlone = UNUSED_RESULT.test(start) && next > value && !line.subarray(value, next).includes('Decision":');
  return isAlone ? [key, next + 1] : null;
}
