import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/components/link";
import { useFormat } from "@/components/use-format";
import type { LaunchRow } from "@/lib/features/agents/queries/launch-list";

const REPORT_SIZE = { words: "reportWords", lines: "reportLines", tokens: "reportTokens" } as const;

/** A launch's name, above the words of its brief that matched and how it overran them. */
export function BriefWords({ run, href, children }: { run: LaunchRow; href: string; children: string }): ReactNode {
  const t = useTranslations("agents.words");
  const format = useFormat();
  const found = (["stopCondition", "outputBudget", "timeBudget"] as const).flatMap((bound) => {
    const words = run[bound];
    return words === null ? [] : t(bound, { words });
  });
  const unit = run.outputUnit === "words" || run.outputUnit === "lines" ? run.outputUnit : "tokens";
  return (
    <>
      <Link href={href}>{children}</Link>
      <span className="block text-xs leading-5 whitespace-normal text-muted">
        {[t(run.bounded === null ? "unknown" : run.bounded ? "bounded" : "unbounded"), ...found].join(" · ")}
        {run.overOutput && (
          <span className="text-warn"> · {t("overOutput", { unit, size: run[REPORT_SIZE[unit]] ?? 0 })}</span>
        )}
        {run.overTime && (
          <span className="text-warn"> · {t("overTime", { duration: format.duration(run.durationMs) })}</span>
        )}
      </span>
    </>
  );
}
