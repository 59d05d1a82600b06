import { groupBy, sumBy } from "@/lib/util/collections";
import { callsOf } from "../tally/record";
import { costOf, usageOf } from "../tally/usage";
import { SimulatedContext } from "./context";
import { writePrefix } from "./prefix";
import type { Session } from "./session";
import { Thread } from "./thread";

export function openMainThread(session: Session, startsAt: number): Thread {
  const { era, isScripted, title } = session.plan;
  const thread = new Thread(session, {
    agentId: null,
    type: "main",
    effort: "high",
    context: new SimulatedContext(era.mainModel, isScripted ? "5m" : "1h"),
    transcript: session.transcript(".jsonl"),
    startsAt,
  });
  writePrefix(thread);
  thread.transcript.note({ type: "ai-title", aiTitle: title, sessionId: session.id });
  return thread;
}

/** Starts a turn with a person's request, or with a script's. */
export function request(thread: Thread, text: string): void {
  const { session } = thread;
  const { isScripted } = session.plan;
  session.promptId = thread.random.uuid();
  thread.say(
    text,
    isScripted
      ? { promptSource: "sdk", turnOrigin: "sdk" }
      : { origin: { kind: "human" }, promptSource: "typed", turnOrigin: "human" },
  );
  (isScripted ? session.record.scriptedRequests : session.record.requests).push(thread.clock);
}

/** Writes the client's own total, as it does on exit. */
export function closeMainThread({ session, transcript }: Thread): void {
  const calls = [session.record, ...session.record.lost].flatMap(callsOf);
  const modelUsage = [...groupBy(calls, (call) => call.model.id)].map(([model, ofModel]) => {
    const usage = usageOf(ofModel);
    const totals = {
      inputTokens: usage.input,
      outputTokens: usage.output,
      cacheReadInputTokens: usage.cache_read,
      cacheCreationInputTokens: usage.cache_write,
      costUSD: usage.cost_usd,
    };
    return [model, totals];
  });
  transcript.note({
    type: "cost-state",
    sessionId: session.id,
    totalCostUSD: sumBy(calls, costOf),
    startTime: calls[0]?.at,
    modelUsage: Object.fromEntries(modelUsage),
    hasUnknownModelCost: false,
  });
}
