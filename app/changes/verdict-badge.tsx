import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Comparison } from "@/lib/features/changes/analysis/compare";
import { verdictName } from "@/lib/features/changes/verdict-name";

const TONES = { lower: "bg-good/10 text-good", higher: "bg-warn/10 text-warn", unclear: "" };

export function VerdictBadge({ comparison }: { comparison: Comparison }): ReactNode {
  const t = useTranslations("changes.verdicts");
  return <span className={`badge ${TONES[comparison.verdict]}`}>{t(verdictName(comparison))}</span>;
}
