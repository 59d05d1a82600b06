import { crc32 } from "node:zlib";
import { factId, textId } from "./ids";
import { printedEffect } from "./shell/git";
import type {
  Block,
  BlockKind,
  Call,
  Event,
  EventKind,
  Info,
  Launch,
  Offer,
  OfferedItem,
  OfferKind,
  Request,
  RequestOrigin,
} from "./types";
import type { Counters } from "./usage";

/** A block as a parser gives it: with its text, which is shown on demand and never stored. */
export interface ParsedBlock extends Block {
  /** A tool call's arguments stay an object, to spare serialising what nobody may ask for. */
  content: string | object;
}

type BlockDetails = Partial<Omit<Block, "type" | "id" | "at" | "kind" | "words">>;

export function newBlock(
  id: number,
  at: number,
  kind: BlockKind,
  content: string | object,
  details: BlockDetails = {},
): ParsedBlock {
  const text = typeof content === "string" ? content : "";
  const isReply = kind === "assistant" || details.action === "report";
  return {
    type: "block",
    id,
    at,
    kind,
    content,
    chars: details.chars ?? charsOf(content),
    name: details.name ?? null,
    action: details.action ?? null,
    target: details.target ?? null,
    range: details.range ?? null,
    command: details.command ?? null,
    hash: details.hash ?? (kind === "tool_result" ? checksum(text) : 0),
    lines: details.lines ?? (isReply || kind === "tool_result" || kind === "skill" ? countLines(text) : 0),
    words: isReply ? countWords(text) : 0,
    fileLines: details.fileLines ?? 0,
    outcome: details.outcome ?? null,
    effect: details.effect ?? (kind === "tool_result" ? printedEffect(text) : null),
  };
}

type CallDetails = Partial<Omit<Call, "type" | "id" | "at" | "model" | keyof Counters>>;

export function newCall(id: number, at: number, model: string, counters: Counters, details: CallDetails = {}): Call {
  return {
    type: "call",
    id,
    at,
    model,
    input: counters.input,
    cacheWrite: counters.cacheWrite,
    cacheWrite1h: counters.cacheWrite1h,
    cacheRead: counters.cacheRead,
    output: counters.output,
    context: details.context ?? counters.input + counters.cacheWrite + counters.cacheRead,
    effort: details.effort ?? null,
    clientVersion: details.clientVersion ?? null,
    branch: details.branch ?? null,
    proven: details.proven ?? true,
    copied: details.copied ?? false,
    side: details.side ?? null,
    speed: details.speed ?? "standard",
    regional: details.regional ?? false,
    webSearches: details.webSearches ?? 0,
    missReason: details.missReason ?? null,
    request: details.request ?? 0,
    fromTelemetry: details.fromTelemetry ?? false,
  };
}

type RequestDetails = Partial<Pick<Request, "command" | "toolCall" | "copied" | "unattended">>;

export function newRequest(
  id: number,
  at: number,
  origin: RequestOrigin,
  text: string,
  details: RequestDetails = {},
): Request {
  const briefId = origin === "brief" ? textId(text) : undefined;
  return { type: "request", id, at, origin, text, briefId, command: null, toolCall: null, copied: false, ...details };
}

type EventDetails = Partial<Pick<Event, "detail" | "copied">>;

export function newEvent(id: number, at: number, kind: EventKind, details: EventDetails = {}): Event {
  return { type: "event", id, at, kind, detail: null, copied: false, ...details };
}

/** `revision` tells apart equal statements whose order matters, such as a title that is changed back. */
export function newInfo(at: number, fields: Omit<Info, "type" | "id" | "at">, revision = 0): Info {
  return { type: "info", id: factId(`info:${revision}:${JSON.stringify(fields)}`), at, ...fields };
}

/** A picture costs at most about 1,600 tokens, whatever its bytes: this many characters of text would too. */
export const IMAGE_CHARS = 4_500;

/** Equal offers are one fact. */
export function newOffer(at: number, kind: OfferKind, items: OfferedItem[]): Offer {
  return { type: "offer", id: factId(`offer:${kind}:${JSON.stringify(items)}`), at, kind, items };
}

export function newLaunch(
  at: number,
  toolCall: number,
  details: Omit<Launch, "type" | "id" | "at" | "toolCall">,
): Launch {
  return { type: "launch", id: factId(`launch:${toolCall}:${JSON.stringify(details)}`), at, toolCall, ...details };
}

export function checksum(text: string): number {
  return crc32(text);
}

const MAX_DEPTH = 32;

/** About the length of a value's JSON, without the cost of writing it. */
export function charsOf(value: unknown, depth = 0): number {
  if (typeof value === "string") return value.length;
  if (typeof value !== "object" || value === null || depth > MAX_DEPTH) return 4;
  let chars = 2;
  for (const key in value) chars += key.length + 6 + charsOf((value as Record<string, unknown>)[key], depth + 1);
  return chars;
}

export function countLines(text: string): number {
  let lines = text === "" || text.endsWith("\n") ? 0 : 1;
  for (let index = text.indexOf("\n"); index >= 0; index = text.indexOf("\n", index + 1)) lines++;
  return lines;
}

function countWords(text: string): number {
  let words = 0;
  let afterSpace = true;
  for (let index = 0; index < text.length; index++) {
    const isSpace = text.charCodeAt(index) <= 32;
    if (afterSpace && !isSpace) words++;
    afterSpace = isSpace;
  }
  return words;
}
