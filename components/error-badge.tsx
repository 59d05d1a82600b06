import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { EndingError } from "@/lib/analysis/session-types";

/** Says what a session, a turn or a job's run ended on. */
export function ErrorBadge({ error, className = "" }: { error: EndingError | null; className?: string }): ReactNode {
  const t = useTranslations("jobs.failure");
  return error && <span className={`badge text-bad ${className}`}>{t(error)}</span>;
}
