import type { JsonObject } from "@/lib/clients/json";
import { insert, type Write } from "./client-database";

export const COPILOT_STORE = ".copilot/session-store.db";
export const COPILOT_TABLES: Write = [
  `CREATE TABLE sessions (id TEXT PRIMARY KEY, cwd TEXT);
   CREATE TABLE turns (id INTEGER PRIMARY KEY AUTOINCREMENT, session_id TEXT, turn_index INTEGER, user_message TEXT);
   CREATE TABLE assistant_usage_events (id INTEGER PRIMARY KEY AUTOINCREMENT, session_id TEXT, turn_index INTEGER,
     agent_id TEXT, parent_tool_call_id TEXT, model TEXT, input_tokens INTEGER, output_tokens INTEGER,
     cache_read_tokens INTEGER, cache_write_tokens INTEGER, initiator TEXT, created_at TEXT);
   CREATE INDEX usage_by_turn ON assistant_usage_events (session_id, turn_index);`,
];

const [CWD, MODEL] = ["/home/dev/shop", "claude-sonnet-4.6"];

/** Of a prompt, all but 100 tokens come from the cache. */
export function copilotUsage(inputTokens: number, outputTokens = 40): JsonObject {
  return { model: MODEL, inputTokens, cacheReadTokens: inputTokens - 100, cacheWriteTokens: 90, outputTokens };
}

/** Builds a Copilot CLI log, a second an event, and the rows that go with it in the database. */
export class CopilotSession {
  readonly events: JsonObject[] = [];
  readonly writes: Write[];
  private agent: { id: string; toolCall: string } | undefined;
  private turn = -1;
  private at: number;

  constructor(
    readonly id: string,
    startedAt = "2026-10-01T09:00:00.000Z",
  ) {
    this.at = Date.parse(startedAt);
    this.writes = [insert("sessions", { id, cwd: CWD })];
    this.add("session.start", { sessionId: id, copilotVersion: "1.0.102", context: { cwd: CWD } });
  }

  get path(): string {
    return `.copilot/session-state/${this.id}/events.jsonl`;
  }

  toString(): string {
    return this.events.map((event) => `${JSON.stringify(event)}\n`).join("");
  }

  add(type: string, data: JsonObject = {}): this {
    this.at += 1000;
    const timestamp = new Date(this.at).toISOString();
    this.events.push({ type, data, id: `${this.id}-${this.at}`, timestamp, agentId: this.agent?.id });
    return this;
  }

  user(content: string): this {
    return this.add("user.message", { content, transformedContent: `<now/>\n${content}` });
  }

  /** A prompt and its calls. The database gets the prompt last. */
  ask(prompt: string, work: (session: this) => unknown): this {
    this.turn++;
    work(this.user(prompt));
    this.writes.push(insert("turns", { session_id: this.id, turn_index: this.turn, user_message: prompt }));
    return this;
  }

  reply(usage: JsonObject, content = "Done."): this {
    const accounting = { sourceSessionId: this.agent ? "no-such-folder" : this.id };
    this.add("session.usage_record", { usage: { ...usage, apiCallId: `msg-${this.id}-${this.at}`, accounting } });
    return this.store(usage, "agent").add("assistant.message", { content });
  }

  tool(usage: JsonObject, toolName: string, args: JsonObject, content: string, during?: (id: string) => void): this {
    const toolCallId = `call-${this.id}-${this.at}`;
    this.reply(usage, "").add("tool.execution_start", { toolCallId, toolName, arguments: args });
    during?.(toolCallId);
    return this.add("tool.execution_complete", { toolCallId, success: true, result: { content } });
  }

  launch(usage: JsonObject, agentType: string, agentUsage: JsonObject): this {
    return this.tool(usage, "task", { agent_type: agentType }, "Found.", (toolCallId) => {
      this.agent = { id: `agent-of-${toolCallId}`, toolCall: toolCallId };
      this.add("subagent.started", { toolCallId, agentType }).user("Look around.").reply(agentUsage);
      this.agent = undefined;
    });
  }

  /** What a side question leaves. A compaction leaves it too, and names an initiator. */
  modelCall(usage: JsonObject, initiator: string | null = null): this {
    const details = { cached_tokens: usage.cacheReadTokens, cache_creation_tokens: usage.cacheWriteTokens };
    const responseUsage = {
      prompt_tokens: usage.inputTokens,
      completion_tokens: usage.outputTokens,
      prompt_tokens_details: details,
    };
    return this.add("model.model_call_success", {
      modelCall: { model: MODEL, api_id: `msg-${this.at}`, initiator },
      responseUsage,
    });
  }

  compact(usage: JsonObject): this {
    this.add("session.compaction_start").modelCall(usage, "agent");
    this.add("session.compaction_complete", { success: true, summaryContent: "So far.", compactionTokensUsed: usage });
    return this.store(usage, "compaction");
  }

  rewind(): this {
    this.events.length = this.events.findLastIndex(({ type, agentId }) => type === "user.message" && !agentId);
    return this.add("session.info", { infoType: "rewind" });
  }

  fork(id: string, startedAt: string): CopilotSession {
    const fork = new CopilotSession(id, startedAt);
    fork.events.push(...this.events.slice(1).filter(({ type }) => !String(type).startsWith("model.")));
    return fork.add("session.info", { infoType: "fork", message: `Forked from "A" (${this.id}) as "B" (${id}).` });
  }

  private store(usage: JsonObject, initiator: string): this {
    const row = {
      session_id: this.id,
      turn_index: this.turn,
      agent_id: this.agent?.id ?? null,
      parent_tool_call_id: this.agent?.toolCall ?? null,
      model: usage.model,
      input_tokens: usage.inputTokens,
      output_tokens: usage.outputTokens,
      cache_read_tokens: usage.cacheReadTokens,
      cache_write_tokens: usage.cacheWriteTokens,
      initiator,
      created_at: new Date(this.at + (this.writes.length % 2) * 5).toISOString(),
    };
    this.writes.push(insert("assistant_usage_events", row));
    return this;
  }
}
