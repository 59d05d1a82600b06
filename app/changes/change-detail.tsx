import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { EMPHASIS, Section } from "@/components/section";
import { Segmented } from "@/components/segmented";
import { MIN_CLUSTERS } from "@/lib/analysis/comparison/compare";
import { changesReaching } from "@/lib/changes/recorded";
import type { ChangeStudy } from "@/lib/changes/study-changes";
import type { Metric } from "@/lib/queries/changes/samples";
import type { Change } from "@/lib/settings/schema";
import type { Page } from "@/lib/web/page";
import { CrossChecks } from "./cross-checks";
import { OutcomeSection } from "./outcome-section";
import type { StudyView } from "./view";

const LENGTHS = ["7", "14", "28", "56"];

interface ChangeDetailProps extends ChangeStudy {
  page: Page;
  chosen: Pick<Change, "day" | "project">;
  /** Recorded or offered. They name the chosen one, and are the other changes of its periods. */
  known: Change[];
  metric: Metric;
  maxDays: number;
}

export function ChangeDetail({ page, chosen, known, metric, maxDays, study, periods }: ChangeDetailProps): ReactNode {
  const t = useTranslations("changes");
  const { format, unit } = page;
  const named = known.find(({ day, project }) => day === chosen.day && project === chosen.project);
  const day = format.date(chosen.day);
  const title = named ? t("outcome.title", { label: named.label }) : t("outcome.untitled", { day });
  if (!periods) {
    return (
      <Section
        id="outcome"
        title={title}
        answer={t.rich("outcome.noPeriods", { ...EMPHASIS, day, min: MIN_CLUSTERS })}
      />
    );
  }

  const { before, after, days } = periods;
  const project = chosen.project === null ? page.filter.project : [chosen.project];
  const view: StudyView = {
    ...{ page, study, metric, periods },
    sideNames: [t("sides.before"), t("sides.after")],
    csvHref: (report) =>
      page.csvHref(report, { from: null, to: null, at: chosen.day, days: maxDays, project, metric, unit }),
  };
  const caption = t("outcome.periods", {
    scope: format.list(project) || t("allProjects"),
    before: format.dates(before.from, before.to),
    after: format.dates(after.from, after.to),
    days,
  });
  const lengths = (
    <Segmented
      label={t("outcome.length")}
      options={LENGTHS}
      current={String(maxDays)}
      labelOf={(length) => t("outcome.weeks", { weeks: Number(length) / 7 })}
      hrefOf={(length) => page.href({ days: length })}
    />
  );
  const others = changesReaching(known, project).filter(
    (other) => other !== named && other.day > before.from && other.day <= after.to,
  );
  return (
    <>
      <OutcomeSection {...{ view, title, caption }} note={t("outcome.note")} controls={lengths} />
      <CrossChecks view={view} otherChanges={others} />
    </>
  );
}
