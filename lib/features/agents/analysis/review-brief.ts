import type { OutputUnit } from "@/lib/analysis/briefs/quantities";
import { type BriefReading, isBounded, readBrief } from "@/lib/analysis/briefs/read-brief";
import type { Run } from "@/lib/analysis/session-types";
import { MAX_BRIEF_CHARS } from "@/lib/archive/privacy/redact";
import type { Block } from "@/lib/facts/types";
import { sumBy } from "@/lib/util/collections";

/** Only `tokens` is an estimate. Passages are not counted, since the text is not kept. */
export type ReportSize = Record<Exclude<OutputUnit, "passages">, number>;

/** What a brief asked for, against what its agent did. Null is unknown. */
export interface BriefReview extends BriefReading {
  bounded: boolean | null;
  report: ReportSize | null;
  overOutput: boolean | null;
  overTime: boolean | null;
}

export function reviewBrief(run: Run): BriefReview {
  const brief = run.brief ?? "";
  const reading = readBrief(brief);
  const { output, time } = reading;
  const report = reportSize(run);
  // What is missing from a brief that was cut may have been in its end.
  const isWhole = brief.length > 0 && brief.length < MAX_BRIEF_CHARS;
  return {
    ...reading,
    bounded: isBounded(reading) || (isWhole ? false : null),
    report,
    overOutput: output && report && output.unit !== "passages" ? report[output.unit] > output.amount : null,
    overTime: time && run.durationMs > time.ms,
  };
}

function isHandedBack(block: Block): boolean {
  return block.action === "report";
}

/** What the agent handed back through a tool, or else its last reply. Null if it stopped in mid-work. */
function reportSize({ steps, ledger }: Run): ReportSize | null {
  const step = steps.findLast(({ outputs }) => outputs.some(isHandedBack)) ?? steps.at(-1);
  if (!step) return null;
  const blocks = step.outputs.some(({ kind }) => kind === "tool_call")
    ? step.outputs.filter(isHandedBack)
    : step.outputs.filter(({ kind }) => kind === "assistant");
  if (blocks.length === 0) return null;
  const characters = sumBy(blocks, (block) => block.chars);
  const estimate = Math.round(characters / ledger.charsPerToken);
  return {
    characters,
    tokens: step.call.proven ? Math.min(estimate, step.call.output) : estimate,
    words: sumBy(blocks, (block) => block.words),
    lines: sumBy(blocks, (block) => block.lines),
  };
}
