import { filesIn, onlyFileIn } from "@/lib/analysis/file-reads";
import { addToBill, type Bill, emptyBill, tokenCharge } from "@/lib/analysis/ledger/charges";
import type { Entry } from "@/lib/analysis/ledger/entries";
import type { LedgerStep } from "@/lib/analysis/ledger/step";
import type { Placed, Run, Session, Step } from "@/lib/analysis/session-types";
import { resultId } from "@/lib/facts/ids";
import { pipelinesIn } from "@/lib/facts/shell/pipelines";
import type { Block, HookBlock } from "@/lib/facts/types";
import { WEIGHTS } from "@/lib/facts/usage";
import { getOrCreate } from "@/lib/util/collections";
import { fileOf, type RefusedFile, refusedFile } from "./refused-file";

/** `shell` is a command that names the refused file. `changed` is the same tool with other arguments. */
export const NEXT_MOVES = ["part", "search", "shell", "changed", "again", "moved_on", "stopped"] as const;
export type NextMove = (typeof NEXT_MOVES)[number];

/** Its charge is that of the refusal, of the calls that tried again, and of what they read in the file's place. */
export interface BlockOutcome extends Bill {
  block: Placed<HookBlock>;
  toolCall: Block | undefined;
  next: NextMove;
  retries: number;
  /** Null unless the block kept a whole file out of the context. */
  file: RefusedFile | null;
}

/** How a later tool call makes up for a refused one, if it does. */
function moveOf(refused: Block, later: Block): NextMove | null {
  if (later.kind !== "tool_call") return null;
  const isSameTool = later.name === refused.name;
  if (isSameTool && later.target === refused.target) {
    if (later.range !== refused.range) return "part";
    const [before, after] = [refused, later].map(({ command, hash, chars }) => command?.checksum ?? `${hash} ${chars}`);
    return before === after ? "again" : "changed";
  }
  const file = fileOf(refused);
  if (file === null) return isSameTool ? "changed" : null;
  if (later.action === "search") return "search";
  // After a refused Read, a command is a way round it, whatever it reads.
  if (fileOf(later) === file && (refused.command || !later.command))
    return onlyFileIn(later)?.range ? "part" : "changed";
  return namesFile(later, file) ? "shell" : null;
}

function namesFile(call: Block, file: string): boolean {
  if (!call.command) return false;
  const args = pipelinesIn(call.target ?? "", "posix")
    .flat()
    .flatMap((command) => command.args);
  return [...filesIn(call).map(({ path }) => path), ...args].some((path) => fileNameOf(path) === fileNameOf(file));
}

function fileNameOf(path: string): string | undefined {
  return path.split(/[\\/]/).at(-1);
}

/** The calls after a block that try again: the next one and, for a file, those that go on reading it. */
function retriesAfter(run: Run, refused: Block, first: number): Block[][] {
  const retries: Block[][] = [];
  for (const { outputs } of run.steps.slice(first, onlyFileIn(refused) ? undefined : first + 1)) {
    const attempts = outputs.filter((block) => {
      const move = moveOf(refused, block);
      // A search does not say which file it is about, so only an immediate one counts.
      return move !== null && (retries.length === 0 || move !== "search");
    });
    if (attempts.length === 0) break;
    retries.push(attempts);
  }
  return retries;
}

/** What making one more call costs: its context is read again, and it writes. What was new would have entered anyway. */
function extraCall({ call, rates }: Step, sent: LedgerStep): Bill {
  const output = { raw: 1, weighted: WEIGHTS.output, cost: rates?.output ?? 0, unpricedCalls: rates ? 0 : 1 };
  return addToBill(addToBill(emptyBill(), tokenCharge(sent, "carried"), call.context), output, call.output);
}

export function blockOutcomes(run: Run, session: Session): BlockOutcome[] {
  if (run.hookBlocks.length === 0) return [];
  const entries = new Map<number, Entry>();
  for (const entry of run.ledger.entries.filter(({ kind }) => kind === "tool_result"))
    if (entry.block) entries.set(entry.block.id, entry);
  // A call or a result that follows several blocks is charged to the first.
  const charged = new Set<Step | Entry>();
  const refusals = new Map<string | null, number[]>();

  return run.hookBlocks.map((block) => {
    const toolCall = toolCallOf(run, block);
    const retries = toolCall ? retriesAfter(run, toolCall, block.step) : [];
    const outcome: BlockOutcome = {
      ...emptyBill(),
      block,
      toolCall,
      next: nextMove(run, block, toolCall, retries),
      retries: 0,
      file: null,
    };
    const substitutes = retries
      .flat()
      .filter((later) => toolCall && onlyFileIn(toolCall) && moveOf(toolCall, later) !== "again");
    for (const id of [block.toolCall, ...substitutes.map(({ id }) => id)]) {
      const entry = entries.get(resultId(id));
      if (entry && !charged.has(entry)) addToBill(outcome, entry);
      if (entry) charged.add(entry);
    }
    for (let index = block.step; index < block.step + retries.length; index++) {
      const step = run.steps[index] as Step;
      if (charged.has(step)) continue;
      charged.add(step);
      outcome.retries++;
      addToBill(outcome, extraCall(step, run.ledger.steps[index] as LedgerStep));
    }
    if (toolCall && onlyFileIn(toolCall)?.range === null) {
      const path = fileOf(toolCall);
      const earlier = getOrCreate(refusals, path, () => []);
      outcome.file = refusedFile({ run, session, block, path, lastRefusal: earlier.at(-1) });
      earlier.push(block.step);
    }
    return outcome;
  });
}

/** Searches back from the refusal: its tool call is nearly always in the step just before. */
function toolCallOf({ steps }: Run, { step, toolCall }: Placed<HookBlock>): Block | undefined {
  for (let index = Math.min(step, steps.length - 1); index >= 0; index--) {
    const found = steps[index]?.outputs.find(({ id }) => id === toolCall);
    if (found) return found;
  }
  return undefined;
}

function nextMove(run: Run, { step }: Placed<HookBlock>, refused: Block | undefined, retries: Block[][]): NextMove {
  const attempt = retries[0]?.[0];
  const move = refused && attempt && moveOf(refused, attempt);
  return move ?? (run.steps[step]?.outputs.some(({ kind }) => kind === "tool_call") ? "moved_on" : "stopped");
}
