import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { EmptyState } from "@/components/empty-state";
import { Link } from "@/components/link";
import { EMPHASIS, Section } from "@/components/section";
import { Segmented } from "@/components/segmented";
import type { TableView } from "@/components/table/table-view";
import {
  getLaunchList,
  type LAUNCH_SORTS,
  OUTLIER_MULTIPLE,
  type Selection,
  SUBSETS,
} from "@/lib/features/agents/queries/launch-list";
import type { Page } from "@/lib/server/page";
import { LaunchTable } from "../launch-table";

interface LaunchesSectionProps {
  page: Page;
  selection: Selection;
  view: TableView<(typeof LAUNCH_SORTS)[number]>;
}

export function LaunchesSection({ page, selection, view }: LaunchesSectionProps): ReactNode {
  const t = useTranslations("agents.launches");
  const { db, filter, unit } = page;
  const { show, phase, effort, fanOut } = selection;
  const { rows, total } = getLaunchList(db, filter, unit, selection, view);
  const narrowings = [
    { param: "phase", label: phase && t("phase", { phase }) },
    { param: "effort", label: effort === null ? null : effort ? t("effort", { effort }) : t("noEffort") },
    { param: "fan-out", label: fanOut && t("fanOut") },
  ].filter(({ label }) => label);
  const controls = (
    <>
      <Segmented
        label={t("which")}
        options={SUBSETS}
        current={show}
        labelOf={(option) => t(`subsets.${option}`)}
        hrefOf={(option) => page.href({ show: option })}
      />
      {narrowings.map(({ param, label }) => (
        <Link key={param} href={page.href({ [param]: null })} className="button">
          {label} <span aria-hidden>×</span>
          <span className="sr-only">{t("remove")}</span>
        </Link>
      ))}
    </>
  );
  const title = t("title");
  return (
    <Section
      id="launches"
      {...{ title, controls }}
      answer={t.rich("answer", { ...EMPHASIS, count: total, show, times: OUTLIER_MULTIPLE })}
      basis="measured"
      csv={page.csvHref("launches", { unit, show, phase, effort, "fan-out": fanOut })}
      note={t("note", { times: OUTLIER_MULTIPLE })}
    >
      {total > 0 ? (
        <LaunchTable label={title} rows={[...rows]} {...{ page, view, total }} />
      ) : (
        <EmptyState title={t("none")} />
      )}
    </Section>
  );
}
