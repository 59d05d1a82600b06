import type { JsonObject } from "@/lib/clients/json";

/** Builds a Pi session, a second an entry. */
export class PiSession {
  readonly entries: JsonObject[] = [];
  /** The entry that the next one follows. */
  leaf: unknown = null;
  model = "claude-sonnet-4-6";
  private at: number;

  constructor(
    readonly id: string,
    readonly startedAt = "2026-10-01T09:00:00.000Z",
    private readonly cwd = "/home/dev/shop",
  ) {
    this.at = Date.parse(startedAt);
  }

  get path(): string {
    return `.pi/agent/sessions/--shop--/${this.startedAt.replace(/[:.]/g, "-")}_${this.id}.jsonl`;
  }

  toString(): string {
    const header = { type: "session", version: 3, id: this.id, timestamp: this.startedAt, cwd: this.cwd };
    return [header, ...this.entries].map((entry) => `${JSON.stringify(entry)}\n`).join("");
  }

  add(type: string, fields: JsonObject): this {
    this.at += 1000;
    const id = (this.at / 1000).toString(16).slice(0, 8);
    this.entries.push({ type, id, parentId: this.leaf, timestamp: new Date(this.at).toISOString(), ...fields });
    this.leaf = id;
    return this;
  }

  message(role: string, fields: JsonObject): this {
    return this.add("message", { message: { role, timestamp: this.at + 900, ...fields } });
  }

  user(text: string): this {
    return this.message("user", { content: [{ type: "text", text }] });
  }

  reply(usage: JsonObject, fields: JsonObject = {}): this {
    const content = [{ type: "text", text: "Done." }];
    return this.message("assistant", { model: this.model, usage, content, stopReason: "stop", ...fields });
  }

  tool(usage: JsonObject, name: string, args: JsonObject, text: string, result: JsonObject = {}): this {
    const id = `call-${this.at}`;
    this.reply(usage, { content: [{ type: "toolCall", id, name, arguments: args }], stopReason: "toolUse" });
    return this.message("toolResult", { toolCallId: id, toolName: name, content: [{ type: "text", text }], ...result });
  }

  /** As the extension for sub-agents stores one, whose entries come from another builder. */
  launch(usage: JsonObject, agent: string, conversation: PiSession): this {
    const messages = conversation.entries.map(({ message }) => message);
    return this.tool(usage, "subagent", { agent }, "Found.", { details: { results: [{ agent, messages }] } });
  }

  clone(id: string, startedAt: string): PiSession {
    const clone = new PiSession(id, startedAt, this.cwd);
    clone.entries.push(...this.entries);
    clone.leaf = this.leaf;
    return clone;
  }
}
