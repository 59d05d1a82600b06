import { sumBy } from "@/lib/util/collections";
import { compactIfFull } from "./compact";
import type { Thread } from "./thread";
import type { Line } from "./transcript";
import { usageField } from "./usage-field";

export interface ToolResult {
  content: string | Line[];
  isError?: boolean;
  /** The client's own copy of the result, which the model never sees. */
  details?: unknown;
  fields?: Line;
  /** Writes what follows the result. */
  after?: () => void;
}

export interface ToolUse {
  name: string;
  input: Line;
  run: (toolUseId: string) => ToolResult;
}

export interface Response {
  text?: string;
  uses?: ToolUse[];
  /** The stream is cut, so the final count is never written. */
  isAborted?: boolean;
  missReason?: string;
}

const TOKENS_PER_SECOND = 70;
const PLACEHOLDER_OUTPUT = 2;
const SIGNATURE = "c2lnbmF0dXJl".repeat(40);

/** One API call, written a line per block, and then the results of its tools. */
export function respond(thread: Thread, { text, uses = [], isAborted, missReason }: Response): void {
  compactIfFull(thread);
  const { random, context } = thread;
  const thinking = random.chance(0.45) ? random.around(thread.effort === "low" ? 150 : 520, 0.5) : 0;
  const calls = uses.map((use) => ({ ...use, id: `toolu_01${random.hex(22)}` }));
  const blocks = [
    ...(thinking ? [{ type: "thinking", thinking: "", signature: SIGNATURE }] : []),
    ...(text ? [{ type: "text", text }] : []),
    ...calls.map(({ id, name, input }) => ({ type: "tool_use", id, name, input })),
  ];
  const chars = (text?.length ?? 0) + sumBy(uses, (use) => use.name.length + JSON.stringify(use.input).length);
  const output = thinking + context.tokensIn(chars);
  const isProven = !isAborted && !(thread.agentId && random.chance(thread.session.plan.era.unprovenShare));
  const counters = { ...context.send(thread.clock, output), output: isProven ? output : PLACEHOLDER_OUTPUT };

  const message = {
    model: context.model.id,
    id: `msg_01${random.hex(22)}`,
    type: "message",
    role: "assistant",
    stop_reason: isProven ? (uses.length > 0 ? "tool_use" : "end_turn") : null,
    usage: usageField(counters),
    diagnostics: missReason && { cache_miss_reason: { type: missReason } },
  };
  const request = { requestId: `req_01${random.hex(22)}`, requestRef: noteRequest(thread) };
  thread.wait(2 + output / TOKENS_PER_SECOND);
  for (const [apiBlockIndex, block] of blocks.entries()) {
    const line = { message: { ...message, content: [block] }, apiBlockIndex, ...request, type: "assistant" };
    thread.transcript.write(thread.clock, { ...line, effort: thread.effort, isAbortedMidStream: isAborted });
    thread.lastResponse = line;
  }
  thread.run.calls.push({ ...counters, at: thread.clock, model: context.model, isProven });
  for (const call of calls) answer(thread, call.id, call.run(call.id));
}

function noteRequest(thread: Thread): string {
  const id = thread.random.uuid();
  const { shapeHash, context } = thread;
  if (shapeHash) thread.transcript.note({ type: "api-request", id, shapeHash, params: { model: context.model.id } });
  return id;
}

function answer(thread: Thread, id: string, { content, isError, details, fields, after }: ToolResult): void {
  const chars = (typeof content === "string" ? content : JSON.stringify(content)).length;
  // Sub-agents' transcripts mostly go without the client's copy.
  const hasDetails = !thread.agentId || thread.random.chance(0.1);
  thread.send([{ tool_use_id: id, type: "tool_result", content, is_error: isError }], chars, {
    toolUseResult: hasDetails ? details : undefined,
    sourceToolAssistantUUID: thread.transcript.lastUuid,
    ...fields,
  });
  after?.();
}
