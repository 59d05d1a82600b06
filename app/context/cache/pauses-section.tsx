import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { plotted, type Series } from "@/components/charts/series";
import { SeriesChart } from "@/components/charts/series-chart";
import { EMPHASIS, Section } from "@/components/section";
import { type MissedCall, missesByPause } from "@/lib/features/context/queries/cache-misses";
import { KIND_COLORS } from "@/lib/server/colors";
import { maxBy } from "@/lib/util/collections";
import type { Tab } from "../tab";
import { useCharge } from "../use-charge";

export function PausesSection({ tab, calls }: { tab: Tab; calls: MissedCall[] }): ReactNode {
  const t = useTranslations("context");
  const charge = useCharge(tab);
  const { href, csvHref } = tab.page;
  const bands = missesByPause(calls);
  const series: Series = {
    label: t("columns.surcharge"),
    color: KIND_COLORS.cache_miss,
    shape: "bar",
    values: bands.map((band) => plotted(charge.of(band))),
    notes: bands.map(({ misses }) => t("pauses.count", { misses })),
  };
  const top = maxBy(
    bands.filter((band) => band.misses > 0),
    charge.of,
  );
  const answer =
    top &&
    t.rich("pauses.answer", {
      ...EMPHASIS,
      band: t(`pauses.bands.${top.pause}`),
      misses: top.misses,
      charge: charge.phrase(top),
    });
  return (
    <Section
      id="pauses"
      title={t("pauses.title")}
      answer={answer}
      basis="estimated"
      csv={csvHref("cache-misses", { by: "pause" })}
      note={t("pauses.note")}
    >
      <SeriesChart
        label={t("pauses.chart")}
        axisLabel={t("columns.pause")}
        ticks={bands.map(({ pause }) => t(`pauses.bands.${pause}`))}
        measure={tab.unit}
        series={[series]}
        hrefs={bands.map(({ pause }) => `${href({ pause, cause: null, reason: null })}#misses`)}
        height={220}
        estimated
      />
    </Section>
  );
}
