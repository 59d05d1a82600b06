import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { StripChart } from "@/components/charts/strip-chart";
import type { Strip } from "@/components/charts/strip-plot";
import { Link } from "@/components/link";
import { EMPHASIS, Section } from "@/components/section";
import { FEWEST_RUNS } from "@/lib/analysis/fewest-runs";
import { EVERY_LAUNCH, getLaunchList, OUTLIER_MULTIPLE } from "@/lib/features/agents/queries/launch-list";
import { getLaunchSizes } from "@/lib/features/agents/queries/launch-sizes";
import { typeKey } from "@/lib/features/agents/queries/scope";
import { getTypicalRuns } from "@/lib/features/agents/queries/typical-runs";
import type { Page } from "@/lib/server/page";
import { groupBy } from "@/lib/util/collections";
import { LaunchTable } from "./launch-table";
import { launchesHref, typeParams } from "./links";
import { typeLabel } from "./type-name";

const [MAX_STRIPS, DOTS_PER_STRIP] = [10, 50];
const WORST_OUTLIERS = { sort: "multiple", descending: true, limit: 5, offset: 0 } as const;

function stripsOf(page: Page): Strip[] {
  const { db, filter, unit } = page;
  const dots = groupBy(getLaunchSizes(db, filter, unit, DOTS_PER_STRIP), typeKey);
  return getTypicalRuns(db, filter, unit)
    .slice(0, MAX_STRIPS)
    .flatMap((type): Strip[] => {
      const { launches: count, p25, median, p75 } = type;
      const shown = dots.get(typeKey(type));
      if (!shown || p25 === null || median === null || p75 === null) return [];
      return [
        {
          ...{ count, p25, median, p75 },
          label: typeLabel(page.format, type),
          color: page.colorOf("agent", type.agent),
          href: launchesHref(page, typeParams(type)),
          values: shown.map(({ size }) => size),
          names: shown.map(({ description }) => description ?? typeLabel(page.format, type)),
          hrefs: shown.map(({ session, id }) => page.sessionHref(session, { run: id })),
        },
      ];
    });
}

export function SizesSection({ page }: { page: Page }): ReactNode {
  const t = useTranslations("agents");
  const { db, filter, unit, format } = page;
  const strips = stripsOf(page);
  const { rows: found, total } = getLaunchList(db, filter, unit, { ...EVERY_LAUNCH, show: "outliers" }, WORST_OUTLIERS);
  const rows = [...found];
  const title = t("sizes.title");
  const outliers = { ...EMPHASIS, count: total, times: OUTLIER_MULTIPLE, worst: format.times(rows[0]?.multiple) };
  return (
    <Section
      id="sizes"
      title={title}
      answer={t.rich(total > 0 ? "sizes.answer" : "sizes.noOutlier", outliers)}
      basis="measured"
      csv={page.csvHref("launches", { unit })}
      note={t("sizes.note", { dots: DOTS_PER_STRIP, types: MAX_STRIPS, fewest: FEWEST_RUNS })}
    >
      {strips.length > 0 && <StripChart label={title} axisLabel={t("columns.type")} strips={strips} measure={unit} />}
      {total > 0 && <LaunchTable page={page} label={t("sizes.worst")} rows={rows} />}
      <Link href={launchesHref(page, { show: total > 0 ? "outliers" : null })} className="link w-fit text-[13px]">
        {t(total > 0 ? "sizes.allOutliers" : "sizes.allLaunches")}
      </Link>
    </Section>
  );
}
