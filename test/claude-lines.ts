// Builds Claude Code transcripts, line by line, in the shapes that the client writes.

export const SONNET = "claude-sonnet-4-6";
const MONDAY = "2026-10-05T09:00:00Z";

let serial = 0;
const nextId = (prefix) => `${prefix}${String(++serial).padStart(24, "0")}`;

export function usage({ input = 10, write = 1000, write1h = 0, read = 5000, output = 200 } = {}) {
  return {
    input_tokens: input,
    cache_creation_input_tokens: write,
    cache_read_input_tokens: read,
    cache_creation: { ephemeral_5m_input_tokens: write - write1h, ephemeral_1h_input_tokens: write1h },
    output_tokens: output,
  };
}

export const text = (words) => ({ type: "text", text: words });
export const toolUse = (name, input = {}) => ({ type: "tool_use", id: nextId("toolu_"), name, input });

export class Transcript {
  lines = [];

  /** `envelope` is added to every line. */
  constructor({ session = "session-1", agent = undefined, cwd = "/home/ana/shop", start = MONDAY, ...envelope } = {}) {
    this.session = session;
    this.agent = agent;
    this.at = Date.parse(start);
    this.envelope = {
      sessionId: session,
      agentId: agent,
      isSidechain: Boolean(agent),
      cwd,
      version: "2.1.200",
      ...envelope,
    };
  }

  /** Relative to a source folder. */
  get path() {
    const name = this.agent ? `${this.session}/subagents/agent-${this.agent}` : this.session;
    return `projects/${this.envelope.cwd.replace(/\W/g, "-")}/${name}.jsonl`;
  }

  /** A sub-agent of this session that starts now. */
  subagent(agent, envelope = {}) {
    const start = new Date(this.at).toISOString();
    return new Transcript({ session: this.session, cwd: this.envelope.cwd, agent, start, ...envelope });
  }

  wait(minutes) {
    this.at += minutes * 60_000;
    return this;
  }

  /** Any line with an envelope, a second after the one before. */
  add(fields) {
    this.at += 1000;
    this.lines.push({ ...this.envelope, uuid: nextId("uuid-"), timestamp: new Date(this.at).toISOString(), ...fields });
    return this;
  }

  user(content, fields = {}) {
    return this.add({ type: "user", message: { role: "user", content }, ...fields });
  }

  /** One line of a call. `counts` go to `usage`; `message` and `line` override fields at those levels. */
  call({ content = [text("Done.")], model = SONNET, id = nextId("msg_"), message = {}, line = {}, ...counts } = {}) {
    const body = { id, role: "assistant", model, content, stop_reason: "end_turn", usage: usage(counts), ...message };
    return this.add({ type: "assistant", requestId: `req_${id}`, message: body, ...line });
  }

  result(use, content, { isError = false, ...fields } = {}) {
    return this.user([{ type: "tool_result", tool_use_id: use.id, content, is_error: isError }], fields);
  }

  /** A call that uses a tool, then the tool's result. */
  tool(use, content, counts = {}, fields = {}) {
    return this.call({ content: [use], ...counts }).result(use, content, fields);
  }

  attachment(attachment, fields = {}) {
    return this.add({ type: "attachment", attachment, ...fields });
  }

  compact(preTokens = 100_000, summary = "This session is being continued from an earlier one.") {
    this.add({ type: "system", subtype: "compact_boundary", compactMetadata: { trigger: "auto", preTokens } });
    return this.user(summary, { isCompactSummary: true });
  }

  /** Another session that starts with a copy of this one's lines, each passed through `mark`. */
  fork(session, mark = (line) => line) {
    const fork = new Transcript({ session, cwd: this.envelope.cwd, start: new Date(this.at).toISOString() });
    fork.lines = this.lines.map((line) => mark({ ...structuredClone(line), sessionId: session }));
    return fork;
  }

  toString() {
    return this.lines.map((line) => `${JSON.stringify(line)}\n`).join("");
  }
}
