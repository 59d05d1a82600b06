import { newRequest } from "@/lib/facts/create";
import { factId } from "@/lib/facts/ids";
import type { Request, RequestOrigin } from "@/lib/facts/types";
import type { ParsedFact } from "../client";
import { asList, asObject, asText } from "../json";
import { textBlock, textOf } from "./messages";
import type { CodexState } from "./state";
import { idInTurn, type Line } from "./turn";

/** Editors and the desktop application put open tabs, attachments and comments ahead of what was typed. */
const PREAMBLE = /^\s*[#<].*?^## My request(?: for Codex)?:/ms;
const HEARTBEAT = /^\s*<heartbeat>(?:.*?<instructions>(.*)<\/instructions>)?/s;
const AUTOMATION = /^Automation: .*\nAutomation ID: /;
/** A message's type, task and sender, then the label of its payload. */
const ENVELOPE = /^(?:[\w ]+: \S+\n){3}\w+:\n/;

export function readPrompt(state: CodexState, line: Line, form: string, text: string): Request {
  const { at, copied } = line;
  // A review shows its agent's brief, twice, in the thread that asked for it.
  if (state.reviewing && state.thread.agent === null) {
    const id = idInTurn(state, form, "review", 0);
    return newRequest(id, at, usualOrigin(state), `/review ${text}`, { copied, command: "review" });
  }
  const id = idInTurn(state, form, `prompt:${text}`, at);
  if (state.thread.agent === null) return newRequest(id, at, ...authorAndWords(state, text), { copied });
  const origin = state.briefed ? "resume" : "brief";
  state.briefed ||= !copied;
  return newRequest(id, at, origin, text.replace(ENVELOPE, ""), { copied });
}

function usualOrigin(state: CodexState): RequestOrigin {
  return state.scripted ? "scripted" : "human";
}

function authorAndWords(state: CodexState, text: string): [RequestOrigin, string] {
  const { scheduled } = state;
  // A person can still write in a thread or a turn that a schedule started.
  state.scheduled = null;
  const heartbeat = HEARTBEAT.exec(text);
  if (heartbeat) return ["wake", heartbeat[1]?.trim() ?? ""];
  if (AUTOMATION.test(text)) return ["scripted", text];
  return [scheduled ?? usualOrigin(state), text.replace(PREAMBLE, "").trim()];
}

/** `/goal` leaves no message. Its event is repeated at each change, and names a turn if the model caused it. */
export function readGoal(state: CodexState, { at, payload, copied }: Line): Request[] {
  const { objective, status, createdAt } = asObject(payload.goal);
  if (!asText(objective) || status !== "active" || payload.turnId || state.thread.agent !== null) return [];
  const id = factId(`codex:goal:${payload.threadId ?? state.root}:${createdAt}:${objective}`);
  return [newRequest(id, at, usualOrigin(state), `/goal ${objective}`, { copied, command: "goal" })];
}

/** A message from another agent, which may be this one's brief. */
export function readAgentMessage(state: CodexState, line: Line): ParsedFact[] {
  const text = textOf(line.payload.content) + unsealedIn(line.payload.content);
  const startsTurn = state.wakes || (state.thread.agent !== null && !state.briefed);
  state.wakes = false;
  if (!startsTurn) return [textBlock(line, 0, "injected", text, "agent_message")];
  const request = readPrompt(state, line, "agent", text);
  if (state.thread.agent === null) Object.assign(request, { origin: "wake", text: "" });
  return [request, textBlock(line, 0, "request", text)];
}

/** A payload stays in clear where the provider does not encrypt it. Ciphertext has no spaces. */
function unsealedIn(parts: unknown): string {
  const payloads = asList(parts).map((part) => asText(asObject(part).encrypted_content) ?? "");
  return payloads.filter((payload) => payload.includes(" ")).join("\n");
}
