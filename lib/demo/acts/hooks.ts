import { anyText, textOf } from "../filler";
import type { Thread } from "../format/thread";
import { HOME } from "../story/projects";

export function injectContext(thread: Thread, hookEvent: "SessionStart" | "UserPromptSubmit", lines: number): void {
  const text = textOf(hookEvent, lines);
  thread.attach({ type: "hook_additional_context", content: [text], hookName: hookEvent, hookEvent }, text);
}

/** A linter that sometimes objects, and sometimes answers in a shape that the client refuses. */
export function afterEdit(thread: Thread, toolUseID: string): void {
  const hook = { hookName: "PostToolUse:Edit", hookEvent: "PostToolUse", toolUseID };
  if (thread.random.chance(0.03)) {
    const text = `Lint failed:\n${anyText(thread.random, "code", 8)}`;
    const blockingError = { blockingError: text, command: `${HOME}/.claude/hooks/lint.sh` };
    thread.attach({ type: "hook_blocking_error", ...hook, blockingError }, text);
  } else if (thread.random.chance(0.005)) {
    const content = "PostToolUse hook returned updatedToolOutput that does not match Edit's output shape";
    thread.write({ attachment: { type: "hook_error_during_execution", content, ...hook }, type: "attachment" });
  }
}
