import { factId } from "@/lib/facts/ids";
import { patternOf } from "@/lib/facts/patterns";
import { endingError } from "./errors";
import type { JobPrompt, Timeline } from "./session-types";

export function jobPromptOf(main: Timeline, directory: string): JobPrompt | null {
  // A slash command that fails at once never becomes a request.
  const first = main.requests[0] ?? (endingError(main) ? main.localCommands.at(-1) : undefined);
  if (first?.step !== 0 || (first.origin !== "scripted" && !first.unattended)) return null;
  const { at, text } = first;
  const pattern = text ? patternOf(text) : first.pattern;
  return pattern === undefined ? null : { key: factId(`${pattern} ${directory}`).toString(36), pattern, at, text };
}
