import { newEvent, newInfo } from "@/lib/facts/create";
import type { Speed } from "@/lib/facts/types";
import type { ParsedFact } from "../client";
import { asObject, asText, isObject } from "../json";
import { readError, readRateLimits } from "./limits";
import { textOf } from "./messages";
import { notePatch } from "./patches";
import { readGoal, readPrompt } from "./prompts";
import { applySettings } from "./session";
import type { CodexState } from "./state";
import { noteOutcome, readSpawn } from "./tools";
import { idInTurn, type Line } from "./turn";
import { readTokenCount } from "./usage";

const SPEEDS = new Map<unknown, Speed>([
  ["priority", "fast"],
  ["fast", "fast"],
  ["flex", "flex"],
]);

const TIMER = /automation|heartbeat|schedul/;

/** Events are what the user's screen showed. Most echo a `response_item`, and so add nothing. */
export function readEvent(state: CodexState, line: Line): ParsedFact[] {
  const { at, payload, copied } = line;
  switch (payload.type) {
    case "token_count":
      return [...readTokenCount(state, line), ...readRateLimits(state, line)];
    case "user_message":
      return [readPrompt(state, line, "event", asText(payload.message) ?? "")];
    case "thread_goal_updated":
      return readGoal(state, line);
    case "item_completed":
      return readCompletedItem(state, line);
    case "collab_agent_spawn_end":
      return readSpawn(line, payload.call_id, payload.new_thread_id);
    case "sub_agent_activity":
      return payload.kind === "started" ? readSpawn(line, payload.event_id, payload.agent_thread_id) : [];
    case "thread_name_updated":
      return copied ? [] : [newInfo(at, { title: asText(payload.thread_name) }, at)];
    case "turn_aborted":
      return [newEvent(idInTurn(state, "event", "interrupt", 0), at, "interrupt", { copied })];
    case "error":
      return readError(state, line, payload);
    case "task_complete":
    case "turn_complete":
      state.scheduled = null;
      return isObject(payload.error) ? readError(state, line, payload.error) : [];
    default:
      noteEvent(state, line);
      return [];
  }
}

function readCompletedItem(state: CodexState, line: Line): ParsedFact[] {
  const item = asObject(line.payload.item);
  switch (item.type) {
    case "UserMessage":
      return [readPrompt(state, line, "item", textOf(item.content))];
    case "EnteredReviewMode":
    case "ExitedReviewMode":
      state.reviewing = item.type === "EnteredReviewMode";
      return [];
    case "SubAgentActivity":
      return item.kind === "started" ? readSpawn(line, item.id, item.agent_thread_id) : [];
    case "CommandExecution":
    case "FileChange":
    case "McpToolCall":
      if (item.changes && item.status === "completed") notePatch(state, item.id, item.changes);
      if (item.status === "completed" || item.status === "failed")
        noteOutcome(state, item.id, item.status === "completed");
      return [];
    default:
      return [];
  }
}

function noteEvent(state: CodexState, { payload }: Line): void {
  switch (payload.type) {
    case "task_started":
      if (TIMER.test(asText(asObject(payload.turn_attribution).turn_trigger) ?? "")) state.scheduled ??= "wake";
      break;
    case "thread_settings_applied": {
      const settings = asObject(payload.thread_settings);
      applySettings(state, settings);
      state.speed = SPEEDS.get(settings.service_tier) ?? "standard";
      break;
    }
    case "entered_review_mode":
    case "exited_review_mode":
      state.reviewing = payload.type === "entered_review_mode";
      break;
    case "exec_command_end":
      noteOutcome(state, payload.call_id, payload.exit_code === 0);
      break;
    case "patch_apply_end":
      noteOutcome(state, payload.call_id, payload.success === true);
      if (payload.changes && payload.success === true) notePatch(state, payload.call_id, payload.changes);
      break;
  }
}
