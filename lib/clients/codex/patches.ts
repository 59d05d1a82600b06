import { countLines } from "@/lib/facts/create";
import type { ChangedLines, Effect } from "@/lib/facts/types";
import { linesInDiff, sumLines } from "../edits";
import { asObject, asText, type JsonObject } from "../json";
import type { CodexState } from "./state";

/** How the ids of what a script runs begin. No result bears them. */
const IN_SCRIPT = "exec-";

export function notePatch(state: CodexState, callId: unknown, changes: unknown): void {
  state.patches[String(callId)] = sumLines(Object.values(asObject(changes)).map(asObject).map(linesChanged));
}

function linesChanged({ type, content, unified_diff }: JsonObject): ChangedLines {
  const whole = countLines(asText(content) ?? "");
  return type === "add" ? [whole, 0] : type === "delete" ? [0, whole] : linesInDiff(asText(unified_diff) ?? "");
}

/** What a tool call's own patch changed, with those of the script that has just ended. */
export function takePatches(state: CodexState, callId: unknown): Effect | undefined {
  const own = Object.entries(state.patches).filter(([id]) => id === callId || id.startsWith(IN_SCRIPT));
  for (const [id] of own) delete state.patches[id];
  return own.length > 0 ? { lines: sumLines(own.map(([, lines]) => lines)) } : undefined;
}
