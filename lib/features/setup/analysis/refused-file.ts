import { onlyFileIn, readPartsOf } from "@/lib/analysis/file-reads";
import { type Charge, noCharge } from "@/lib/analysis/ledger/kinds";
import { chargeUntil, contextEnd } from "@/lib/analysis/ledger/lifetime";
import { pathInRepository } from "@/lib/analysis/projects";
import { hasContent } from "@/lib/analysis/repeated-results";
import type { Placed, Run, Session } from "@/lib/analysis/session-types";
import type { Block, HookBlock } from "@/lib/facts/types";
import { groupBy, memoize, sumBy } from "@/lib/util/collections";

export interface RefusedFile {
  /** From the refusal, or from a read of the same file in the session. */
  lines: number | null;
  /** From the session's reads: of the same file, or failing that of any. */
  tokensPerLine: number | null;
  /** What each of its tokens would have been charged on entering, and by the end of its context. */
  perToken: { once: Charge; lifetime: Charge };
}

interface Refusal {
  run: Run;
  session: Session;
  block: Placed<HookBlock>;
  path: string | null;
  /** The step of the run's previous refusal of this file. */
  lastRefusal: number | undefined;
}

function isRead(block: Block): boolean {
  return block.kind === "tool_result" && hasContent(block) && block.lines > 1 && onlyFileIn(block) !== null;
}

/** One spelling of the file that a tool call or a result is about, whichever tool read it. */
export function fileOf(block: Block): string | null {
  const file = onlyFileIn(block);
  return file && pathInRepository(file.path);
}

function charsPerLineOf(reads: readonly Block[]): number | null {
  return reads.length > 0 ? sumBy(reads, ({ chars }) => chars) / sumBy(reads, ({ lines }) => lines) : null;
}

const readsIn = memoize((session: Session): { byPath: Map<string | null, Block[]>; charsPerLine: number | null } => {
  const reads: Block[] = [];
  for (const { steps, unsent } of session.runs) {
    for (const { inputs } of steps) reads.push(...inputs.filter(isRead));
    reads.push(...unsent.filter(isRead));
  }
  return { byPath: groupBy(reads, fileOf), charsPerLine: charsPerLineOf(reads) };
});

export function refusedFile(refusal: Refusal): RefusedFile {
  const { run, session, block, path } = refusal;
  const reads = readsIn(session);
  const own = reads.byPath.get(path) ?? [];
  const sized = own.flatMap(readPartsOf).find(({ fileLines }) => fileLines !== null);
  const charsPerLine = charsPerLineOf(own) ?? reads.charsPerLine;
  return {
    lines: block.statedLines ?? sized?.fileLines ?? null,
    tokensPerLine: charsPerLine === null ? null : charsPerLine / run.ledger.charsPerToken,
    perToken: chargeAvoided(refusal),
  };
}

/** Nothing is avoided where the file is read whole after all, or was already refused in this context. */
function chargeAvoided({ run, block: { step }, path, lastRefusal }: Refusal): RefusedFile["perToken"] {
  const end = contextEnd(run, step);
  const isWholeRead = (block: Block): boolean =>
    hasContent(block) && readPartsOf(block).some((read) => read.whole && pathInRepository(read.path) === path);
  const entered = run.steps.slice(step, end).some(({ inputs }) => inputs.some(isWholeRead));
  const isRepeat = lastRefusal !== undefined && contextEnd(run, lastRefusal) === end;
  if (entered || isRepeat) return { once: noCharge(), lifetime: noCharge() };
  return { once: chargeUntil(run, step, step + 1), lifetime: chargeUntil(run, step, end) };
}
