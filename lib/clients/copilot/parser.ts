import { newEvent, newInfo } from "@/lib/facts/create";
import { factId } from "@/lib/facts/ids";
import { repositoryAt } from "@/lib/facts/repository";
import { kindOfApiError } from "../api-errors";
import type { ParsedFact, Parser, Reading } from "../client";
import { readBranch } from "../git";
import { asObject, asText, type JsonObject, readTime } from "../json";
import { offersInPrompt } from "../system-prompt";
import { readCompaction, readModelCall, readUsageRecord } from "./calls";
import { readDocument, WORKSPACE } from "./documents";
import { readPrompt, readReply, readSkill } from "./messages";
import { type CopilotState, type Entry, start, threadOf } from "./state";
import { feedsOf, readStored, STORED } from "./store";
import { readAgentStart, readToolEnd, readToolStart } from "./tools";
import { readShutdown } from "./totals";

const READERS = new Map<string, (state: CopilotState, entry: Entry) => ParsedFact[]>([
  ["session.start", readStart],
  ["session.resume", readContext],
  ["session.context_changed", readContext],
  ["session.info", readNotice],
  ["session.error", readError],
  ["session.usage_record", readUsageRecord],
  ["session.compaction_start", startCompaction],
  ["session.compaction_complete", readCompaction],
  ["session.shutdown", readShutdown],
  ["model.model_call_success", readModelCall],
  ["system.message", (_, { at, data }) => offersInPrompt(asText(data.content) ?? "", at)],
  ["user.message", readPrompt],
  ["assistant.message", readReply],
  ["tool.execution_start", readToolStart],
  ["tool.execution_complete", readToolEnd],
  ["subagent.started", readAgentStart],
  ["skill.invoked", readSkill],
  ["abort", (_, { key, at, copied }) => [newEvent(factId(key), at, "interrupt", { copied })]],
]);
const IGNORED =
  /^(?:(?:model|subagent|hook|permission)\.|assistant\.(?:turn_|reasoning)|system\.notification|tool\.user_requested|session\.(?:\w+_changed?|warning|truncation|task_complete)$)/;
const LAST_SESSION_ID = /\(([0-9a-f-]{36})\)\W*$/;

export const parser: Parser<CopilotState> = { start, parse, feedsOf, readDocument };

function parse(state: CopilotState, record: JsonObject): Reading | Reading[] | null {
  const type = asText(record.type) ?? "untyped";
  if (type === STORED) return readStored(state, record);
  if (type === WORKSPACE) {
    const at = record.updated ? readTime(record.updated) : 0;
    return {
      thread: threadOf(state.session, undefined),
      facts: [newInfo(at, { generatedTitle: asText(record.title) })],
    };
  }
  const read = READERS.get(type);
  if (!read) return IGNORED.test(type) ? null : { unknownType: type };
  const at = readTime(record.timestamp);
  const agent = asText(record.agentId);
  const entry = {
    key: `copilot:${record.id}:${at}`,
    at,
    copied: at < state.startedAt,
    agent,
    data: asObject(record.data),
  };
  const facts = read(state, entry);
  return { thread: threadOf(state.session, agent), facts };
}

function readStart(state: CopilotState, entry: Entry): ParsedFact[] {
  const { at, data } = entry;
  state.session = asText(data.sessionId) ?? state.session;
  state.startedAt = at;
  state.version = asText(data.copilotVersion) ?? null;
  readContext(state, entry);
  const repository = repositoryAt(asText(asObject(data.context).repository));
  return [newInfo(at, { directory: state.directory ?? undefined, repository, copyRank: at })];
}

function readContext(state: CopilotState, { data }: Entry): ParsedFact[] {
  const { cwd, branch } = asObject(data.context ?? data);
  state.directory = asText(cwd) ?? state.directory;
  state.branch = readBranch(branch) ?? state.branch;
  state.isCompacting = false;
  return [];
}

function startCompaction(state: CopilotState): ParsedFact[] {
  state.isCompacting = true;
  return [];
}

/** In a fork of a fork, this is where the first one's own events start. */
function readNotice(state: CopilotState, { copied, data }: Entry): ParsedFact[] {
  const message = asText(data.message) ?? "";
  if (copied && message.startsWith("Forked from")) state.origin = LAST_SESSION_ID.exec(message)?.[1] ?? state.origin;
  return [];
}

/** `model` is only a notice that another model is used. */
function readError(_: CopilotState, { key, at, copied, data }: Entry): ParsedFact[] {
  if (data.errorType === "model") return [];
  const kind = kindOfApiError(`${data.errorType} ${data.statusCode} ${data.message}`);
  return [newEvent(factId(key), at, kind, { copied })];
}
