import type { Block, Stored } from "@/lib/facts/types";
import { sumBy } from "@/lib/util/collections";
import type { Step } from "../steps";
import type { ContextKind } from "./kinds";

/** Receives one share of a prompt's new tokens. `block` is null for a share that no line accounts for. */
export type Enter = (kind: ContextKind, tokens: number, block: Stored<Block> | null) => void;

/** The wrapping of a message, which no transcript shows. */
const FRAMING_TOKENS = 200;
/** Where a run is too short to measure. Real text runs at 2.2 to 3.0 characters a token. */
const PRIOR = { chars: 540, tokens: 200 };
const MAX_CHARS_PER_TOKEN = 8;

function charsOf(blocks: readonly Block[]): number {
  return sumBy(blocks, (block) => block.chars);
}

/** From the steps whose growth, less the previous output, can only be their new text. */
export function measureCharsPerToken(steps: readonly Step[]): number {
  let { chars, tokens } = PRIOR;
  steps.forEach((step, index) => {
    const previous = steps[index - 1]?.call;
    if (!previous?.proven || step.afterCompaction || previous.model !== step.call.model) return;
    const added = step.call.context - previous.context - previous.output;
    const sent = charsOf(step.inputs);
    if (added < FRAMING_TOKENS || added > sent || sent > added * MAX_CHARS_PER_TOKEN) return;
    chars += sent;
    tokens += added;
  });
  return chars / tokens;
}

function shareByLength(blocks: readonly Stored<Block>[], tokens: number, enter: Enter): void {
  const chars = charsOf(blocks);
  for (const block of blocks) enter(block.kind, chars > 0 ? (tokens * block.chars) / chars : 0, block);
}

/** Shares a prompt's growth between what the previous call wrote and what has been added since. */
export function apportionGrowth(growth: number, previous: Step, step: Step, charsPerToken: number, enter: Enter): void {
  const { proven, output } = previous.call;
  const written = proven ? Math.min(growth, output) : 0;
  if (proven) apportionOutput(written, previous.outputs, charsPerToken, enter);

  const blocks = proven ? step.inputs : [...previous.outputs, ...step.inputs];
  const chars = charsOf(blocks);
  const explained = Math.min(growth - written, chars + FRAMING_TOKENS);
  shareByLength(blocks, explained, enter);
  if (chars === 0 && explained > 0) enter("injected", explained, null);
  if (growth - written > explained) enter("unexplained", growth - written - explained, null);
}

/** Thinking is seldom written down, so it is what the visible text leaves. */
function apportionOutput(tokens: number, outputs: Stored<Block>[], charsPerToken: number, enter: Enter): void {
  const thinking = outputs.find((block) => block.kind === "thinking");
  const visible = thinking ? outputs.filter((block) => block.kind !== "thinking") : outputs;
  // With no sign of thinking, the text takes all that it could possibly hold.
  const shown = Math.min(tokens, charsOf(visible) / (thinking ? charsPerToken : 1));
  shareByLength(visible, shown, enter);
  if (tokens > shown) enter("thinking", tokens - shown, thinking ?? null);
}

/**
 * At the start of a run, or after a compaction, there is no growth to measure: the request that opens it,
 * with any skill that it invoked or file that it named, is sized by its length. Returns the tokens that this leaves.
 */
export function apportionOpening(tokens: number, step: Step, charsPerToken: number, enter: Enter): number {
  const summary = step.inputs.findLastIndex((block) => block.kind === "summary");
  const opening = step.inputs.slice(summary + 1).filter(({ kind, action }) => {
    // After a compaction, the client itself sends files again: they are part of what it preserved.
    const isAttached = kind === "injected" && action === "read" && summary < 0 && !step.afterCompaction;
    return kind === "request" || kind === "skill" || isAttached;
  });
  const share = Math.min(tokens, charsOf(opening) / charsPerToken);
  shareByLength(opening, share, enter);
  return tokens - share;
}
