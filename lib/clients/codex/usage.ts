import { newCall } from "@/lib/facts/create";
import { factId } from "@/lib/facts/ids";
import type { Call } from "@/lib/facts/types";
import { asAmount, asObject, asText, BadRecord, isObject, type JsonObject, readCounter } from "../json";
import type { CodexState, Tokens } from "./state";
import { enterTurn, idInTurn, type Line } from "./turn";

/** A `token_usage_record`: one per response. */
export function readUsageRecord(state: CodexState, line: Line): Call[] {
  const { usage, turn_id, thread_id, response_id, model } = line.payload;
  if (!isObject(usage)) throw new BadRecord("bad_shape");
  const tokens = readTokens(usage, readCounter);
  const response = asText(response_id) ?? `${state.id}:${line.at}`;
  enterTurn(state, turn_id);
  state.turn.hasRecord = true;
  const id = state.turn.id === null ? factId(`codex:${response}`) : callId(state, "record", tokens, response);
  const call = callOf(state, line, id, tokens);
  call.model = asText(model) ?? call.model;
  if (asText(thread_id)) call.copied = thread_id !== state.id;
  if (response === state.compactionResponse) call.side = "compaction";
  state.lastRecord = { response, call };
  return [call];
}

/** A `token_count`: Codex repeats it with unchanged totals, and also uses it for sizes that are no call. */
export function readTokenCount(state: CodexState, line: Line): Call[] {
  const { last_token_usage, total_token_usage } = asObject(line.payload.info);
  const last = isObject(last_token_usage) ? readTokens(last_token_usage, readCounter) : null;
  const totals = isObject(total_token_usage) ? readTokens(total_token_usage, readTotal) : null;
  const previous = state.totals;
  if (totals) state.totals = totals;
  if (state.turn.hasRecord || (totals && String(totals) === String(previous))) return [];
  const tokens = last ?? (totals && growth(state, previous, totals));
  if (!tokens || (tokens[0] === 0 && tokens[3] === 0)) return [];
  return [callOf(state, line, callId(state, "count", tokens, String(totals ?? line.at)), tokens)];
}

/** Only the record has the response's id, so both forms go by what they share. A sub-agent copies only the count. */
function callId(state: CodexState, form: string, [input, cached, , output]: Tokens, witness: string): number {
  return idInTurn(state, form, `call:${input}:${cached}:${output}`, witness);
}

/** Null where the totals are a new baseline: they fell, or they start from another thread's. */
function growth(state: CodexState, previous: Tokens | null, totals: Tokens): Tokens | null {
  if (previous === null && state.forked && state.root === state.id) return null;
  const grown = totals.map((total, index) => total - (previous?.[index] ?? 0));
  return grown.some((count) => count < 0) ? null : (grown.map(readCounter) as Tokens);
}

function callOf(state: CodexState, line: Line, id: number, [input, cacheRead, cacheWrite, output]: Tokens): Call {
  const counters = {
    input: Math.max(0, input - cacheRead - cacheWrite),
    cacheWrite,
    cacheWrite1h: 0,
    cacheRead,
    output,
  };
  const { effort, version: clientVersion, speed, branch } = state;
  const details = { effort, clientVersion, speed, branch, copied: line.copied };
  return newCall(id, line.at, state.model ?? "unknown", counters, details);
}

function readTokens(usage: JsonObject, read: (value: unknown) => number): Tokens {
  return [
    read(usage.input_tokens),
    read(usage.cached_input_tokens ?? usage.cache_read_input_tokens),
    read(usage.cache_write_input_tokens),
    read(usage.output_tokens),
    read(usage.reasoning_output_tokens),
    readTotal(usage.total_tokens),
  ];
}

/** A running sum outgrows the bound on one call's counters. */
function readTotal(value: unknown): number {
  return asAmount(value) ?? 0;
}
