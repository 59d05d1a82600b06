import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/components/link";
import type { Run } from "@/lib/analysis/session-types";
import { resultId } from "@/lib/facts/ids";
import type { Block } from "@/lib/facts/types";
import { describeBlock } from "./describe-block";
import type { SessionView } from "./view";

type Results = ReadonlyMap<number, { block: Block; tokens: number }>;

/** A run's tool results with their size: as the ledger charged it or, for one that it did not, by its length. */
export function resultsOf({ steps, unsent, ledger }: Run): Results {
  const results = new Map<number, { block: Block; tokens: number }>();
  for (const blocks of [...steps.map(({ inputs }) => inputs), unsent]) {
    for (const block of blocks) {
      if (block.kind === "tool_result") results.set(block.id, { block, tokens: block.chars / ledger.charsPerToken });
    }
  }
  for (const { block, tokens } of ledger.entries.ofKind("tool_result")) {
    if (block && tokens > 0) results.set(block.id, { block, tokens });
  }
  return results;
}

/** What a call wrote: its reply, and each tool that it used with the size of what came back. */
export function CallActions({ view, step, results }: { view: SessionView; step: number; results: Results }): ReactNode {
  const t = useTranslations("sessions.calls");
  const { page, session, run } = view;
  const { outputs = [], afterCompaction } = run.steps[step] ?? {};
  const textLink = (block: Block, label: ReactNode, className: string): ReactNode => (
    <Link href={view.hrefWith({ text: block.id })} scroll={false} className={className}>
      {label}
    </Link>
  );
  const shown = outputs.filter(({ kind, chars }) => kind !== "thinking" && chars > 0);
  return (
    <>
      {afterCompaction && <span className="badge">{t("afterCompaction")}</span>}
      {shown.length === 0 && <span className="text-muted">{t("nothing")}</span>}
      {shown.map((block) => {
        const result = results.get(resultId(block.id));
        const outcome = result?.block.outcome;
        return (
          <span key={block.id} className="flex items-center gap-2 leading-6">
            {block.kind === "assistant"
              ? textLink(block, t("reply", { words: block.words }), "truncate text-muted")
              : textLink(block, describeBlock(block, session), "truncate")}
            {outcome && outcome !== "ok" && outcome !== "unknown" && (
              <span className="badge text-bad">{t(`outcomes.${outcome}`)}</span>
            )}
            {result &&
              textLink(result.block, t("result", { size: page.format.tokens(result.tokens) }), "shrink-0 text-muted")}
          </span>
        );
      })}
    </>
  );
}
