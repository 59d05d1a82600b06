import type { JsonObject } from "@/lib/clients/json";

/** As Codex counts: `cached` and `written` are inside `input`, and `reasoning` is inside `output`. */
export interface CodexUsage {
  input: number;
  output: number;
  cached?: number;
  written?: number;
  reasoning?: number;
}

function usageFields({ input, output, cached = 0, written = 0, reasoning = 0 }: CodexUsage): Record<string, number> {
  return {
    input_tokens: input,
    cached_input_tokens: cached,
    cache_write_input_tokens: written,
    output_tokens: output,
    reasoning_output_tokens: reasoning,
    total_tokens: input + output,
  };
}

/** Builds a Codex rollout, a second a line. */
export class Rollout {
  readonly records: JsonObject[] = [];
  private at: number;
  private turnId = "";
  private totals = usageFields({ input: 0, output: 0 });

  constructor(
    readonly id: string,
    readonly startedAt = "2026-10-01T09:00:00.000Z",
    meta: JsonObject = {},
  ) {
    this.at = Date.parse(startedAt);
    const defaults = { id, timestamp: startedAt, cwd: "/work/shop", cli_version: "0.159.0", source: "cli" };
    this.add("session_meta", { ...defaults, ...meta });
  }

  static spawnedBy(parent: Rollout, id: string, startedAt: string, meta: JsonObject = {}): Rollout {
    const source = { subagent: { thread_spawn: { parent_thread_id: parent.id, depth: 1, agent_role: "explorer" } } };
    return new Rollout(id, startedAt, { source, ...meta });
  }

  get path(): string {
    const time = this.startedAt.slice(0, 19).replaceAll(":", "-");
    return `sessions/${time.slice(0, 10).replaceAll("-", "/")}/rollout-${time}-${this.id}.jsonl`;
  }

  toString(): string {
    return this.records.map((record) => `${JSON.stringify(record)}\n`).join("");
  }

  add(type: string, payload: unknown): this {
    this.records.push({ timestamp: new Date(this.at).toISOString(), ordinal: this.records.length, type, payload });
    this.at += 1000;
    return this;
  }

  wait(minutes: number): this {
    this.at += minutes * 60_000;
    return this;
  }

  event(type: string, fields: JsonObject = {}): this {
    return this.add("event_msg", { type, ...fields });
  }

  item(type: string, fields: JsonObject): this {
    return this.add("response_item", { type, ...fields });
  }

  message(role: string, text: string): this {
    return this.item("message", {
      role,
      content: [{ type: role === "assistant" ? "output_text" : "input_text", text }],
    });
  }

  turn(turnId: string, prompt: string, model = "gpt-5.5"): this {
    this.turnId = turnId;
    this.event("task_started", { turn_id: turnId });
    this.add("turn_context", { turn_id: turnId, cwd: "/work/shop", model, effort: "high" });
    return this.message("user", prompt).event("user_message", { message: prompt });
  }

  tool(callId: string, name: string, args: JsonObject): this {
    return this.item("function_call", { call_id: callId, name, arguments: JSON.stringify(args) });
  }

  result(callId: string, output: unknown): this {
    return this.item("function_call_output", { call_id: callId, output });
  }

  record(responseId: string, usage: CodexUsage): this {
    const ids = { thread_id: this.id, turn_id: this.turnId, response_id: responseId };
    return this.add("token_usage_record", { ...ids, usage: usageFields(usage) });
  }

  count(usage: CodexUsage): this {
    const last = usageFields(usage);
    this.totals = Object.fromEntries(Object.entries(this.totals).map(([key, sum]) => [key, sum + (last[key] ?? 0)]));
    return this.event("token_count", { info: { total_token_usage: this.totals, last_token_usage: last } });
  }

  /** The latest `token_count` again, under a new timestamp. */
  recount(): this {
    const payloads = this.records.map((record) => record.payload as JsonObject);
    return this.add(
      "event_msg",
      payloads.findLast((payload) => payload.type === "token_count"),
    );
  }

  limits(usedPercent: number, resetsAt: string): this {
    const primary = { used_percent: usedPercent, window_minutes: 300, resets_at: Date.parse(resetsAt) / 1000 };
    return this.event("token_count", { info: null, rate_limits: { limit_id: "codex", primary, secondary: null } });
  }

  /** Another thread's history as a fork holds it: stamped anew, and without its usage records. */
  replay(origin: Rollout): this {
    for (const { type, payload } of origin.records) if (type !== "token_usage_record") this.add(String(type), payload);
    this.totals = origin.totals;
    return this;
  }
}
