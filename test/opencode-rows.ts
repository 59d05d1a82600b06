import { asObject, type JsonObject } from "@/lib/clients/json";
import { insert, type Write } from "./client-database";

export const OPENCODE_PATH = "opencode/opencode.db";
const TIMES = "time_created INTEGER, time_updated INTEGER";
const SESSION = `id TEXT PRIMARY KEY, parent_id TEXT, directory TEXT, title TEXT, version TEXT, permission TEXT, ${TIMES}`;
export const OPENCODE_TABLES = `
  CREATE TABLE session (${SESSION});
  CREATE TABLE message (id TEXT PRIMARY KEY, session_id TEXT, ${TIMES}, data TEXT);
  CREATE TABLE part (id TEXT PRIMARY KEY, message_id TEXT, session_id TEXT, ${TIMES}, data TEXT);
  CREATE TABLE event (id TEXT PRIMARY KEY, aggregate_id TEXT, seq INTEGER, type TEXT, data TEXT);
  CREATE TABLE credential (value TEXT);
  CREATE INDEX part_message ON part (message_id, id);
  CREATE INDEX event_type ON event (aggregate_id, type, seq);`;
export const OPENCODE_2_TABLES = `
  CREATE TABLE session_v2 (${SESSION});
  CREATE TABLE session_message (id TEXT PRIMARY KEY, session_id TEXT, type TEXT, ${TIMES}, data TEXT);`;

export function opencodeTokens(input: number, read = 0, output = 30, reasoning = 10): JsonObject {
  return { total: input + read + output + reasoning, input, output, reasoning, cache: { read, write: 0 } };
}

export function toolPart(callID: string, tool: string, input: JsonObject, output: string, metadata = {}): JsonObject {
  return { type: "tool", tool, callID, state: { status: "completed", input, output, metadata } };
}

interface Message {
  id: string;
  session: string;
  info: JsonObject;
  parts: JsonObject[];
}

/** Builds the history of an OpenCode database, in the order in which the client writes it. */
export class OpenCodeStore {
  readonly writes: Write[] = [[OPENCODE_TABLES]];
  readonly messages: Message[] = [];
  private readonly sessions: JsonObject[] = [];
  private count = 0;

  constructor(public at = Date.parse("2026-10-01T09:00:00Z")) {}

  session(id: string, columns: JsonObject = {}): this {
    this.at += 1000;
    const row = { id, directory: "/home/dev/shop", title: id, version: "1.19.5", ...columns };
    this.sessions.push({ ...row, parentID: columns.parent_id, time: { created: this.at, updated: this.at } });
    this.writes.push(insert("session", { ...row, time_created: this.at, time_updated: this.at }));
    return this;
  }

  user(session: string, ...parts: (string | JsonObject)[]): this {
    const whole = parts.map((part) => (typeof part === "string" ? { type: "text", text: part } : part));
    this.add(session, { role: "user", time: { created: this.tick() } }, whole);
    return this;
  }

  /** Its row starts with zeros, and gets its tokens after its parts. */
  reply(
    session: string,
    tokens: JsonObject,
    parts: JsonObject[] = [{ type: "text", text: "Done." }],
    fields = {},
  ): this {
    const time = { created: this.tick() };
    const opening = { role: "assistant", modelID: "claude-sonnet-4-6", agent: "build", time, ...fields };
    const message = this.add(session, { ...opening, tokens: opencodeTokens(0, 0, 0, 0) }, [
      ...parts,
      { type: "step-finish", tokens },
    ]);
    message.info = { ...opening, tokens, time: { ...time, completed: this.tick() } };
    const update = "UPDATE message SET data = ?, time_updated = ? WHERE id = ?";
    this.writes.push([update, JSON.stringify(message.info), this.at, message.id]);
    this.event(session, "message.updated.1", { info: { id: message.id, ...message.info } });
    return this;
  }

  fork(origin: string, id: string): this {
    this.session(id);
    for (const { info, parts } of this.messages.filter(({ session }) => session === origin)) this.add(id, info, parts);
    return this;
  }

  undo(count: number): this {
    for (const { id, session } of this.messages.splice(-count)) {
      this.event(session, "message.removed.1", { messageID: id });
      this.writes.push(["DELETE FROM message WHERE id = ?", id], ["DELETE FROM part WHERE message_id = ?", id]);
    }
    return this;
  }

  /** The same as files, by path, in the layout before 1.2 or in the one before that. */
  files(isEarliest = false): Record<string, string> {
    const root = isEarliest ? "opencode/project/shop/storage/session" : "opencode/storage";
    const files: Record<string, string> = {};
    for (const session of this.sessions) {
      files[`${root}/${isEarliest ? "info" : "session/9f2c"}/${session.id}.json`] = JSON.stringify(session, null, 2);
    }
    for (const { id, session, info, parts } of this.messages) {
      for (const [index, part] of parts.entries()) {
        files[`${root}/part/${isEarliest ? `${session}/` : ""}${id}/prt_${index}.json`] = JSON.stringify(part, null, 2);
      }
      files[`${root}/message/${session}/${id}.json`] = JSON.stringify({ id, ...info }, null, 2);
    }
    return files;
  }

  /** Longer than a reader waits for late writes. */
  private tick(): number {
    this.at += 11_000;
    return this.at;
  }

  private newId(prefix: string): string {
    return `${prefix}_${this.at}${String(++this.count).padStart(6, "0")}`;
  }

  private add(session: string, info: JsonObject, parts: JsonObject[]): Message {
    const message = { id: this.newId("msg"), session, info, parts };
    const row = { session_id: session, time_created: asObject(info.time).created, time_updated: this.at };
    this.messages.push(message);
    this.writes.push(insert("message", { id: message.id, ...row, data: JSON.stringify(info) }));
    this.event(session, "message.updated.1", { info: { id: message.id, ...info } });
    for (const part of parts) {
      const id = this.newId("prt");
      this.writes.push(insert("part", { id, message_id: message.id, ...row, data: JSON.stringify(part) }));
      this.event(session, "message.part.updated.1", { part: { id, messageID: message.id, ...part } });
    }
    return message;
  }

  private event(session: string, type: string, data: JsonObject): void {
    const id = this.newId("evt");
    this.writes.push(insert("event", { id, aggregate_id: session, seq: this.count, type, data: JSON.stringify(data) }));
  }
}
