import { checksum, newEvent, newInfo } from "@/lib/facts/create";
import { factId } from "@/lib/facts/ids";
import type { Thread } from "@/lib/facts/types";
import type { ParsedFact, Parser, Reading } from "../client";
import { readBranch } from "../git";
import { asAmount, asObject, asText, type JsonObject, readTime } from "../json";
import { readAssistant } from "./assistant";
import { readAttachment } from "./attachments";
import { readModelCall } from "./calls";
import { IGNORED_TYPES } from "./ignored";
import { readAgentMeta, readCostState, readTitle } from "./metadata";
import { readRequestShape } from "./offers";
import { type Line, type State, start } from "./state";
import { readUser } from "./user";
import { readPullRequest } from "./work";

export const parser: Parser<State> = { start, parse };

function parse(state: State, record: JsonObject): Reading | null {
  if (state.file.isMeta) return { thread: scoped(state.thread), facts: [readAgentMeta(record, state.file.workflow)] };
  const type = asText(record.type) ?? "(none)";
  if ("parentUuid" in record) state.continues ??= record.parentUuid !== null;
  switch (type) {
    case "assistant":
      return readLine(state, record, readAssistant);
    case "user":
      return readLine(state, record, readUser);
    case "attachment":
      return readLine(state, record, readAttachment);
    case "system":
      return readLine(state, record, readSystem);
    case "custom-title":
    case "ai-title":
      return about(state, record, readTitle(state, type, record));
    case "pr-link":
      return about(state, record, readPullRequest(record.prUrl, state.at));
    case "cost-state":
      return about(state, record, [readCostState(record, state.at)]);
    case "api-request-shape":
      return about(state, record, readRequestShape(record, state.at));
    case "fork-context-ref":
      state.thread = { ...state.thread, session: asText(record.parentSessionId) ?? state.thread.session };
      return about(state, record, [newInfo(0, { fork: true })]);
    default:
      return IGNORED_TYPES.has(type) || type.startsWith("artifact-") ? null : { unknownType: type };
  }
}

/** Facts from a record that has no envelope. */
function about(state: State, record: JsonObject, facts: ParsedFact[]): Reading {
  return {
    thread: scoped({ session: asText(record.sessionId) ?? state.thread.session, agent: state.file.agent }),
    facts,
  };
}

const COMPACTION_LOG = "model-calls";
const INLINE_SIDECHAIN = "sidechain";
const HOUSEKEEPING = /^(?:acompact-|aside_question|aprompt_suggestion|sidechain$)/;

/** A housekeeping id is long, but most of it is its prefix: it is unique only within its session. */
function scoped(thread: Thread): Thread {
  const { session, agent } = thread;
  return agent !== null && HOUSEKEEPING.test(agent) ? { session, agent: `${agent}@${session}` } : thread;
}

function readLine(state: State, record: JsonObject, read: (state: State, line: Line) => ParsedFact[]): Reading {
  const session = asText(record.sessionId) ?? state.thread.session;
  const isSidechain = record.isSidechain === true || state.file.agent !== null;
  const agent = isSidechain ? (asText(record.agentId) ?? state.file.agent ?? INLINE_SIDECHAIN) : null;
  const line = lineOf(state, record, session, agent);
  if (agent === COMPACTION_LOG) return readModelCall(state, line, session);

  const facts = read(state, line);
  const thread = scoped({ session, agent });
  const opening = open(state, line, thread, agent);
  state.thread = { session, agent };
  state.at = line.at;
  state.branch = line.branch;
  return { thread, facts: opening ? [opening, ...facts] : facts };
}

function lineOf(state: State, record: JsonObject, session: string, agent: string | null): Line {
  const mayLackTime = record.timestamp === undefined && record.type !== "assistant" && state.at > 0;
  const at = mayLackTime ? state.at : readTime(record.timestamp);
  const origin = asObject(record.forkedFrom);
  const requestedIn = asText(record.requestSessionId) ?? asText(origin.sessionId) ?? session;
  const key =
    asText(origin.messageUuid) ??
    asText(record.uuid) ??
    `${at}:${checksum(JSON.stringify(record.message ?? record.attachment ?? record.subtype ?? null))}`;
  const branch = readBranch(record.gitBranch) ?? state.branch;
  return { record, key, at, branch, inAgent: agent !== null, origin: requestedIn, copied: requestedIn !== session };
}

/** What a thread's first line in this file says of it. */
function open(state: State, { record, at }: Line, thread: Thread, agent: string | null): ParsedFact | null {
  const key = agent ?? thread.session;
  if (state.opened.includes(key)) return null;
  if (asText(record.cwd)) state.opened.push(key);
  const isInAnothersFile = agent === null && thread.session !== state.file.session;
  return newInfo(at, {
    directory: asText(record.cwd),
    copyRank: (isInAnothersFile ? 2 : 0) + (record.sessionKind === "bg" ? 1 : 0),
    housekeeping: (agent !== null && HOUSEKEEPING.test(agent)) || undefined,
    group: state.file.workflow ?? undefined,
    continues: (state.continues && state.at === 0) || undefined,
    // Copied history can keep its old session id, and the new session then starts in the middle of the file.
    originPrefix:
      agent === null && thread.session !== state.thread.session ? (state.firstPrompt ?? undefined) : undefined,
  });
}

function readSystem(_state: State, { record, key, at, copied }: Line): ParsedFact[] {
  const id = factId(`system:${key}`);
  if (record.subtype === "compact_boundary") {
    const { trigger, preTokens } = asObject(record.compactMetadata);
    return [
      {
        type: "compaction",
        id,
        at,
        copied,
        trigger: asText(trigger) ?? null,
        tokensBefore: asAmount(preTokens) ?? null,
      },
    ];
  }
  if (record.subtype === "api_error" && asObject(record.error).status === 429) {
    return [newEvent(id, at, "retry", { copied })];
  }
  return asObject(record.promptHookNotice).kind === "blocked" ? [newEvent(id, at, "prompt_blocked", { copied })] : [];
}
