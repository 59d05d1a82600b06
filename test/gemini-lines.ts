import type { JsonObject } from "@/lib/clients/json";

/** As Gemini counts: `cached` is inside `input`, and `thoughts` is outside `output`. */
export interface GeminiTokens {
  input: number;
  output: number;
  cached?: number;
  thoughts?: number;
  tool?: number;
}

export function geminiToolCall(id: string, name: string, args: JsonObject, output: string): JsonObject {
  return { id, name, args, status: "success", result: [{ functionResponse: { id, name, response: { output } } }] };
}

/** Builds a Gemini CLI chat, a second a message. */
export class Chat {
  readonly records: JsonObject[];
  /** The latest form of each message. */
  readonly messages = new Map<string, JsonObject>();
  private at: number;

  constructor(
    readonly id: string,
    readonly startedAt = "2026-10-01T09:00:00.000Z",
    private readonly parent?: Chat,
  ) {
    this.at = Date.parse(startedAt);
    this.records = [{ sessionId: id, projectHash: "9f2c", startTime: startedAt, kind: parent ? "subagent" : "main" }];
  }

  get path(): string {
    const name = `session-${this.startedAt.slice(0, 16).replace(":", "-")}-${this.id.slice(0, 8)}`;
    return `tmp/shop/chats/${this.parent ? `${this.parent.id}/${this.id}` : name}.jsonl`;
  }

  toString(): string {
    return this.records.map((record) => `${JSON.stringify(record)}\n`).join("");
  }

  /** The older layout: one object, rewritten whole. */
  get document(): string {
    return JSON.stringify({ ...this.records[0], messages: [...this.messages.values()] }, null, 2);
  }

  add(record: JsonObject): this {
    this.records.push(record);
    return this;
  }

  /** Appends a message, or the whole of an earlier one with these fields changed. */
  message(id: string, fields: JsonObject): this {
    this.at += 1000;
    const message = { id, timestamp: new Date(this.at).toISOString(), ...this.messages.get(id), ...fields };
    this.messages.set(id, message);
    return this.add(message);
  }

  user(id: string, text: string): this {
    return this.message(id, { type: "user", content: [{ text }] });
  }

  reply(id: string, content: string, counts: GeminiTokens, model = "gemini-2.5-pro"): this {
    const tokens = { cached: 0, thoughts: 0, tool: 0, ...counts };
    const total = tokens.input + tokens.output + tokens.thoughts + tokens.tool;
    return this.message(id, { type: "gemini", content, model, tokens: { ...tokens, total } });
  }

  /** Writes a reply again with its tool call, then the result again as a message of its own. */
  tool(replyId: string, call: JsonObject): this {
    return this.message(replyId, { toolCalls: [call] }).message(`${call.id}-result`, {
      type: "user",
      content: call.result,
    });
  }

  restate(messages = [...this.messages.values()]): this {
    return this.add({ $set: { messages } });
  }
}
