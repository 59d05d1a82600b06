import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Histogram } from "@/components/charts/histogram";
import { plotted } from "@/components/charts/series";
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
  const bins = bands.map((band) => ({
    label: t(`pauses.bands.${band.pause}`),
    value: plotted(charge.of(band)) ?? 0,
    note: t("pauses.count", { misses: band.misses }),
    href: `${href({ pause: band.pause, cause: null, reason: null })}#misses`,
  }));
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
      <Histogram
        label={t("pauses.chart")}
        axisLabel={t("columns.pause")}
        valueLabel={t("columns.surcharge")}
        measure={tab.unit}
        color={KIND_COLORS.cache_miss}
        bins={bins}
        height={220}
        estimated
      />
    </Section>
  );
}
