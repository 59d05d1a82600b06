import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ErrorBadge } from "@/components/error-badge";
import type { JobOutcome } from "@/lib/features/jobs/outcome";

export function Outcome({ outcome, failure }: JobOutcome): ReactNode {
  const t = useTranslations("jobs.outcome");
  return failure ? (
    <ErrorBadge error={failure} />
  ) : (
    <span className="text-muted">{t(outcome ? "ok" : "underWay")}</span>
  );
}

export function Missed({ count }: { count: number }): ReactNode {
  const t = useTranslations("jobs.outcome");
  return <span className="badge text-warn">{t("missed", { count })}</span>;
}
