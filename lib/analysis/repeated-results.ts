import type { Action, Block } from "@/lib/facts/types";
import { onlyFileIn } from "./file-reads";
import { type ContextItem, contextItemsOf } from "./ledger/context-items";
import type { Run } from "./session-types";

const FETCHES = new Set<Action | null>(["read", "search", "shell", "web", "mcp", "skill"]);
/** Below this, a result is an acknowledgement such as "no matches", which says something new each time. */
const MIN_CHARS = 200;
/** A context that shrinks without a compaction does not say what it dropped. Below this share, a block counts as gone. */
const MIN_SHARE_LEFT = 0.5;

export function hasContent({ outcome }: Block): boolean {
  return outcome !== "error" && outcome !== "blocked" && outcome !== "denied";
}

/** The items that brought the very text, from the very place, that the context still held. */
export function repeatsOf(run: Run): Set<ContextItem> {
  const repeats = new Set<ContextItem>();
  // For each text, what was left of a token from the start of the stretch when that text last entered.
  const held = new Map<string, number>();
  let [step, left] = [0, 1];
  for (const item of contextItemsOf(run)) {
    for (; step < item.step; step++) left *= run.ledger.steps[step + 1]?.surviving ?? 0;
    if (left === 0) {
      held.clear();
      left = 1;
    }
    const { block } = item;
    if (block.chars < MIN_CHARS || !hasContent(block) || !(block.kind === "skill" || FETCHES.has(block.action)))
      continue;
    // A skill's body has no checksum. A result's length would count the client's header, which varies.
    const key = `${block.hash || block.chars} ${item.kind === "skill" ? item.subject : sourceOf(block)}`;
    if (left >= (held.get(key) ?? Number.POSITIVE_INFINITY) * MIN_SHARE_LEFT) repeats.add(item);
    held.set(key, left);
  }
  return repeats;
}

/** Where a result comes from: one place in a file however it was read, one whole command, or else its tool's target. */
export function sourceOf(block: Block): string {
  const file = onlyFileIn(block);
  if (file) return `${Number.parseInt(file.range ?? "1", 10)} ${file.path}`;
  return String(block.command?.checksum ?? block.target ?? block.name);
}

/** What was asked for: a path, a command, a search, a URL, a skill or, failing those, the tool. */
export function targetOf({ kind, subject, block, tool }: ContextItem): string {
  return (kind === "skill" ? subject : block.target) ?? tool ?? "";
}
