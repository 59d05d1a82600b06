import { newCall, newInfo, newRequest } from "@/lib/facts/create";
import { factId } from "@/lib/facts/ids";
import { rawOf } from "@/lib/facts/usage";
import type { ParsedFact, Reading } from "../client";
import type { Database, Feed } from "../database";
import { asText, BadRecord, isObject, type JsonObject, readTime } from "../json";
import { type CopilotState, threadOf } from "./state";
import { toolCallIdOf } from "./tools";
import { callId, callKey, countersOf } from "./usage";

export const STORED = "session-store";
const CALLS = "assistant_usage_events";
const FIRST_CALL_OF_TURN = `SELECT * FROM ${CALLS}
  WHERE session_id = ? AND turn_index = ? AND agent_id IS NULL AND initiator IS NOT 'compaction' ORDER BY id LIMIT 1`;
/** SQLite's own form of a time: in UTC, and cut to the second. */
const WHOLE_SECOND = /^(\d{4}-\d\d-\d\d) (\d\d:\d\d:\d\d)$/;

/** `session-store.db` repeats most of the logs. It alone keeps what was rewound. Older ones have no table of calls. */
export function feedsOf(db: Database): Feed[] | null {
  if (!db.has("sessions")) return null;
  if (!db.has(CALLS)) return [];
  const appended = (number: number, table: string, fieldsOf: Feed["recordOf"]): Feed => ({
    number,
    table,
    rows: `SELECT rowid AS row, session_id AS key, NULL AS changedAt FROM ${table}`,
    recordOf: (row) => {
      const [session] = db.all("SELECT cwd FROM sessions WHERE id = ?", row.session_id);
      return { type: STORED, cwd: session?.cwd, ...fieldsOf(row) };
    },
  });
  const calls = appended(0, CALLS, (call) => ({ call }));
  const turns = appended(1, "turns", ({ session_id, turn_index, user_message }) => ({
    call: db.all(FIRST_CALL_OF_TURN, session_id, turn_index)[0],
    prompt: user_message,
  }));
  return db.has("turns") ? [calls, turns] : [calls];
}

/** A call, or the prompt that led to one. */
export function readStored(state: CopilotState, record: JsonObject): Reading[] {
  const { call: row } = record;
  if (!isObject(row)) return [];
  const session = asText(row.session_id);
  if (!session || !("input_tokens" in row)) throw new BadRecord("bad_shape");
  const agent = asText(row.agent_id);
  // Never before the log's time, which puts the call in its place.
  const at = readTime(asText(row.created_at)?.replace(WHOLE_SECOND, "$1T$2.999Z"));
  const counters = countersOf(row.input_tokens, row.cache_read_tokens, row.cache_write_tokens, row.output_tokens);
  if (rawOf(counters) === 0) return [];
  const key = callKey(session, agent, counters);
  const thread = threadOf(session, agent);
  const toolCall = row.parent_tool_call_id ? toolCallIdOf(row.parent_tool_call_id) : undefined;
  const withInfo = (fact: ParsedFact): Reading[] => [
    { thread, facts: [fact, newInfo(0, { directory: asText(record.cwd), toolCall })] },
  ];

  if ("prompt" in record) {
    const prompt = asText(record.prompt);
    return prompt
      ? withInfo({ ...newRequest(factId(`${key}:prompt`), at - 1, "human", prompt), standsInFor: key })
      : [];
  }
  const side = row.initiator === "compaction" ? "compaction" : null;
  const id = side ? key : callId(state.recentCalls, key, row.id);
  return withInfo(
    newCall(id, at, asText(row.model) ?? "unknown", counters, { side, effort: asText(row.reasoning_effort) }),
  );
}
