import { newBlock, newCall, newEvent } from "@/lib/facts/create";
import { factId } from "@/lib/facts/ids";
import { isRegional } from "@/lib/facts/model-names";
import type { Call } from "@/lib/facts/types";
import { rawOf } from "@/lib/facts/usage";
import { kindOfApiError } from "../api-errors";
import type { ParsedFact } from "../client";
import { asAmount, asObject, asText, isObject, type JsonObject, readCounter } from "../json";
import type { Session } from "./session";
import { readTool } from "./tools";

export interface Message {
  info: JsonObject;
  parts: JsonObject[];
  at: number;
  copied: boolean;
}

interface Step {
  tokens: unknown;
  parts: JsonObject[];
}

/** An assistant's message. Nothing is taken from a step that is under way: its text and its results may still grow. */
export function readReply(message: Message, session: Session): ParsedFact[] {
  const { info, at, copied } = message;
  const facts = info.summary === true ? readCompaction(message, session) : readSteps(message, session);
  if (!isObject(info.error)) return facts;
  const kind = info.error.name === "MessageAbortedError" ? "interrupt" : kindOfApiError(errorText(info.error));
  return [...facts, newEvent(factId(`opencode:${session.thread.agent}:${at}:error`), at, kind, { copied })];
}

function errorText({ data }: JsonObject): string {
  const { statusCode, message } = asObject(data);
  return `${statusCode} ${message}`;
}

/** A message keeps only its last step's tokens, and each `step-finish` has its own. */
function finishedSteps({ info, parts }: Message): Step[] {
  const steps: Step[] = [];
  let open: JsonObject[] = [];
  for (const part of parts) {
    open.push(part);
    if (part.type !== "step-finish" || !isObject(part.tokens)) continue;
    steps.push({ tokens: part.tokens, parts: open });
    open = [];
  }
  const hasTokens = tokensIn(info.tokens).length > 0;
  if (steps.length === 1 && hasTokens) return steps.map((step) => ({ ...step, tokens: info.tokens }));
  const isOver = asObject(info.time).completed || info.finish || info.error || hasTokens;
  return steps.length === 0 && isOver ? [{ tokens: info.tokens, parts: open }] : steps;
}

function readSteps(message: Message, session: Session): ParsedFact[] {
  const facts: ParsedFact[] = [];
  let at = message.at;
  let texts = 0;
  for (const { tokens, parts } of finishedSteps(message)) {
    const calls = callIn(tokens, message, session, at);
    // An interrupted reply, or a command that the user ran. What it wrote must not pass for the last call's.
    if (calls.length === 0 && (message.info.error || !parts.some(({ type }) => type === "text"))) continue;
    facts.push(...calls);
    for (const part of parts) {
      at = Math.max(at, endOf(part));
      if (part.type === "tool") facts.push(...readTool(part, message.at, at, session.directory));
      if (part.type !== "text" && part.type !== "reasoning") continue;
      const id = factId(`opencode:${message.at}:text:${texts++}`);
      facts.push(newBlock(id, at, part.type === "text" ? "assistant" : "thinking", asText(part.text) ?? ""));
    }
  }
  return facts;
}

function endOf(part: JsonObject): number {
  return asAmount(asObject(part.time ?? asObject(part.state).time).end) ?? 0;
}

function readCompaction(message: Message, session: Session): ParsedFact[] {
  const { info, at, copied } = message;
  const steps = finishedSteps(message);
  const calls = steps.flatMap(({ tokens }) => callIn(tokens, message, session, at));
  for (const call of calls) call.side = "compaction";
  if (steps.length === 0 || info.error) return calls;
  const summary = message.parts.flatMap(({ type, text }) => (type === "text" && asText(text)) || []).join("\n");
  const id = factId(`opencode:${session.thread.agent}:${at}:compaction`);
  return [
    ...calls,
    { type: "compaction", id, at, copied, trigger: null, tokensBefore: null },
    newBlock(factId(`${id}:summary`), at, "summary", summary),
  ];
}

/** The five counts, or none where all are zero. */
function tokensIn(tokens: unknown): number[] {
  const { input, output, reasoning, cache } = asObject(tokens);
  const counts = [input, output, reasoning, asObject(cache).read, asObject(cache).write].map(readCounter);
  return counts.some((count) => count > 0) ? counts : [];
}

function callIn(tokens: unknown, message: Message, { version }: Session, at: number): Call[] {
  const counts = tokensIn(tokens);
  if (counts.length === 0) return [];
  const [input = 0, output = 0, reasoning = 0, cacheRead = 0, cacheWrite = 0] = counts;
  const counters = { input, cacheWrite, cacheWrite1h: 0, cacheRead, output };
  // Some versions counted reasoning inside the output too, which only their total shows.
  const { total } = asObject(tokens);
  if (typeof total !== "number" || total === rawOf(counters) + reasoning) counters.output += reasoning;

  const model = asText(message.info.modelID) ?? "unknown";
  const variant = asText(message.info.variant);
  const details = {
    copied: message.copied,
    clientVersion: version,
    effort: variant === "default" ? null : variant,
    regional: isRegional(model),
  };
  return [newCall(factId(`opencode:${message.at}:${model}:${counts}`), at, model, counters, details)];
}
