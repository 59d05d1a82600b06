import { anyWords } from "../filler";
import type { Thread } from "./thread";
import { usageField } from "./usage-field";

const INSTRUCTION = "Summarise the conversation so far, so that the work can go on from the summary alone.";

export function compactIfFull(thread: Thread): void {
  if (thread.context.size > thread.context.model.compactsAt) compact(thread, "auto");
}

/** Replaces the context with a summary. The call that writes it goes to a file of its own. */
export function compact(thread: Thread, trigger: "auto" | "manual"): void {
  const { context, random, session } = thread;
  const summary = anyWords(random, random.around(1_600, 0.2));
  const preTokens = context.size;
  context.add(INSTRUCTION.length);
  const counters = context.send(thread.clock, context.tokensIn(summary.length));
  thread.wait(60);

  const sent = { model: context.model.id, from: { runs: [{ agentId: thread.agentId ?? undefined }] } };
  const came = {
    requestId: `req_01${random.hex(22)}`,
    isAnswered: true,
    stop_reason: "end_turn",
    usage: usageField(counters),
  };
  const record = session.transcript("/subagents/model-calls/calls.jsonl.record", "model-calls");
  record.write(thread.clock, { attachment: { type: "model_call", source: "compact", sent }, type: "attachment" });
  record.write(thread.clock, { type: "user", message: { role: "user", content: INSTRUCTION }, isMeta: true });
  record.write(thread.clock, { attachment: { type: "model_call", source: "compact", came }, type: "attachment" });
  session.record.compactions.push({ ...counters, at: thread.clock, model: context.model, isProven: true });

  context.compact();
  thread.write({
    parentUuid: null,
    logicalParentUuid: thread.transcript.lastUuid,
    type: "system",
    subtype: "compact_boundary",
    content: "Conversation compacted",
    compactMetadata: { trigger, preTokens },
  });
  thread.say(`This session is being continued from a summary.\n\n${summary}`, {
    isVisibleInTranscriptOnly: true,
    isCompactSummary: true,
  });
}
