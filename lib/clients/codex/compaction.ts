import type { ParsedFact } from "../client";
import { asText } from "../json";
import { textBlock } from "./messages";
import type { CodexState } from "./state";
import { idInTurn, type Line } from "./turn";

/** `replacement_history` and `latest_token_usage_record` restate the past, and are left alone. */
export function readCompaction(state: CodexState, line: Line): ParsedFact[] {
  const { at, payload, copied } = line;
  const id = idInTurn(state, "compacted", "compaction", `${at}:${state.totals}`);
  const facts: ParsedFact[] = [
    { type: "compaction", id, at, copied, trigger: null, tokensBefore: null },
    textBlock(line, 0, "summary", asText(payload.message) ?? ""),
  ];
  state.compactionResponse = asText(payload.compaction_response_id) ?? null;
  if (state.lastRecord?.response === state.compactionResponse)
    facts.push({ ...state.lastRecord.call, side: "compaction" });
  return facts;
}
