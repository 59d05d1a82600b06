// Builds Claude Code's telemetry, in the shape that its exporter posts.

export type Attributes = Record<string, string | number | undefined>;

export interface CallLine {
  sessionId: string;
  agentId?: string;
  timestamp: string;
  requestId?: string;
  message: { model: string; stop_reason: string | null; usage: Record<string, number> };
}

const attributesOf = (values: Attributes) =>
  Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ({ key, value: typeof value === "number" ? { intValue: value } : { stringValue: value } }));

let serial = 0;

/** The attributes of a call that no transcript holds. */
export function sentCall(attributes = {}) {
  return {
    "session.id": "session-1",
    "event.timestamp": "2026-10-05T09:00:30.000Z",
    request_id: `req_sent_${String(++serial).padStart(20, "0")}`,
    query_source: "prompt_suggestion",
    model: "claude-sonnet-4-6",
    input_tokens: 400,
    cache_creation_tokens: 0,
    cache_read_tokens: 6000,
    output_tokens: 5,
    ...attributes,
  };
}

/** What telemetry says of the call on a transcript's line. */
export function sentCallOf(
  { sessionId, agentId, timestamp, requestId, message }: CallLine,
  attributes = {},
): Attributes {
  const { model, usage } = message;
  return {
    "session.id": sessionId,
    agent_id: agentId,
    "event.timestamp": new Date(Date.parse(timestamp) + 300).toISOString(),
    request_id: requestId,
    query_source: agentId ? "agent:custom" : "repl_main_thread",
    model,
    input_tokens: usage.input_tokens,
    cache_creation_tokens: usage.cache_creation_input_tokens,
    cache_read_tokens: usage.cache_read_input_tokens,
    output_tokens: usage.output_tokens,
    ...attributes,
  };
}

export function sentCallsOf({ lines }: { lines: (CallLine & { type: string })[] }, attributes = {}) {
  return lines.filter(({ type }) => type === "assistant").map((line) => sentCallOf(line, attributes));
}

/** Each call of some files, as sent by the session that made it. Then three that no file holds. */
export function telemetryOf(files: Record<string, string>) {
  const lines = Object.values(files).flatMap((text) =>
    text
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  );
  const calls = lines.filter(({ message }) => message?.stop_reason).map((line) => sentCallOf(line));
  const made = calls.filter((call) => call === calls.find(({ request_id }) => request_id === call.request_id));
  const session = made[0]?.["session.id"];
  const unwritten = [{ "session.id": session }, { "session.id": session, query_source: "side_question" }];
  return [...made, ...[...unwritten, { "session.id": "runner", query_source: "sdk" }].map(sentCall)];
}

/** The body of one export. Each event is an `api_request`, unless its `event.name` says otherwise. */
export function logsOf(events: Attributes[]) {
  const logRecords = events.map((event) => ({
    body: { stringValue: `claude_code.${event["event.name"] ?? "api_request"}` },
    attributes: attributesOf(event),
  }));
  const resource = { attributes: attributesOf({ "service.name": "claude-code", "service.version": "2.1.358" }) };
  return JSON.stringify({ resourceLogs: [{ resource, scopeLogs: [{ logRecords }] }] });
}
