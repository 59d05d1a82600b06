import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/components/link";
import { PageHeader } from "@/components/page/page-header";
import { Stats } from "@/components/stats";
import { Explained } from "@/components/term";
import { sumUsage } from "@/lib/facts/usage";
import { CRITERIA } from "@/lib/query/filter";
import { countFailed, typicalOf } from "../figures";
import { useRhythm } from "../use-rhythm";
import type { JobView } from "./view";

export function Heading({ view: { page, job, filter, runs, status, only } }: { view: JobView }): ReactNode {
  const t = useTranslations("jobs");
  const rhythmText = useRhythm();
  return (
    <div>
      <Link
        href={page.hrefTo("/jobs")}
        className="mb-1 block w-fit py-0.5 text-[13px] text-muted after:mx-2 after:content-['›'] hover:text-ink"
      >
        {t("title")}
      </Link>
      <PageHeader
        title={job.name}
        lead={[runs[0]?.project, rhythmText(status?.rhythm)].filter(Boolean).join(" · ")}
        page={page}
        without={CRITERIA}
        costsOf={filter}
        actions={
          <Link href={page.hrefTo("/changes/compare", { ...only, way: "period", job: job.id })} className="button">
            {t("compare")}
          </Link>
        }
      />
    </div>
  );
}

export function Headline({ view: { page, runs, only } }: { view: JobView }): ReactNode {
  const t = useTranslations();
  const { unit, format } = page;
  const typical = typicalOf(runs, unit);
  const stats = [
    {
      key: "typical",
      label: <Explained explanation={t("jobs.typical")}>{t("jobs.columns.typical")}</Explained>,
      value: format.value(unit, typical.size),
    },
    { key: "duration", label: t("jobs.columns.typicalDuration"), value: format.duration(typical.durationMs) },
    {
      key: "runs",
      label: t("jobs.columns.runs"),
      value: format.count(runs.length),
      detail: t("jobs.failedCount", { count: countFailed(runs) }),
    },
    {
      key: "total",
      label: t(`kit.units.${unit}.label`),
      value: format.usage(unit, sumUsage(runs)),
      href: page.hrefTo("/tokens", { ...only, unit }),
    },
  ];
  return <Stats stats={stats} />;
}
