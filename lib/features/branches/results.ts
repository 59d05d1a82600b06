import type { Run } from "@/lib/analysis/session-types";
import { toolCallId } from "@/lib/facts/ids";
import type { Block, ChangedLines, Outcome } from "@/lib/facts/types";
import { memoize } from "@/lib/util/collections";

/** What one tool call left in a repository. */
interface Result {
  /** The step that asked for it. */
  step: number;
  lines: ChangedLines | undefined;
  commits: number;
  pullRequest: string | undefined;
}

const FAILURES = new Set<Outcome | null>(["error", "blocked", "denied"]);

/** A result counts in the run that owns its tool call, although a fork may be the first to send it. */
export const resultsOf = memoize(({ steps, unsent }: Run): Result[] => {
  const asked = new Map<number, { toolCall: Block; step: number }>();
  const results: Result[] = [];
  function receive(block: Block): void {
    const own = block.kind === "tool_result" && asked.get(toolCallId(block.id));
    const result = own && resultOf(own.toolCall, block, own.step);
    if (result && (result.lines || result.commits > 0 || result.pullRequest)) results.push(result);
  }
  steps.forEach(({ inputs, outputs }, step) => {
    inputs.forEach(receive);
    for (const toolCall of outputs) if (toolCall.kind === "tool_call") asked.set(toolCall.id, { toolCall, step });
  });
  unsent.forEach(receive);
  return results;
});

function resultOf({ effect: asked, command }: Block, { effect: told, outcome }: Block, step: number): Result {
  const hasFailed = FAILURES.has(outcome);
  const attempts = command?.commits ?? 0;
  return {
    step,
    lines: hasFailed && asked ? undefined : (told?.lines ?? asked?.lines),
    // A quiet commit prints nothing, and a line can fail after its commit was made.
    commits: Math.min(attempts, told?.commits ?? (hasFailed ? 0 : attempts)),
    pullRequest: command?.opensPullRequest ? told?.pullRequest : undefined,
  };
}
