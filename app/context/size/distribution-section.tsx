import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { plotted, type Series } from "@/components/charts/series";
import { SeriesChart } from "@/components/charts/series-chart";
import { EMPHASIS, Section } from "@/components/section";
import { Term } from "@/components/term";
import type { ContextSizes, SizeBin, Threshold } from "@/lib/features/context/queries/context-sizes";
import type { Tab } from "../tab";

interface DistributionProps {
  tab: Tab;
  sizes: ContextSizes;
  threshold: Threshold;
}

export function DistributionSection({ tab: { page, unit }, sizes, threshold }: DistributionProps): ReactNode {
  const t = useTranslations("context.distribution");
  const { tokens } = page.format;
  const { bins, all } = sizes;
  const callsOf = (count: (bin: SizeBin) => number): Pick<Series, "shape" | "values" | "notes"> => ({
    shape: "bar",
    values: bins.map((bin) => plotted(count(bin) / all.calls)),
    notes: bins.map((bin) => t("calls", { calls: count(bin) })),
  });
  const series: Series[] = [
    { label: t("below"), color: "sky", ...callsOf((bin) => bin.all.calls - bin.large.calls) },
    { label: t("above", { percent: threshold.percent }), color: "orange", ...callsOf((bin) => bin.large.calls) },
    { label: t("spend", { unit }), color: "ink", values: bins.map((bin) => plotted(bin.all[unit] / (all[unit] || 1))) },
  ];
  const answer = t.rich("answer", {
    ...EMPHASIS,
    term: (words) => <Term name="context">{words}</Term>,
    median: tokens(sizes.median),
    peak: tokens(sizes.peak),
  });
  return (
    <Section
      id="distribution"
      title={t("title")}
      answer={answer}
      basis="measured"
      csv={page.csvHref("context-sizes", { threshold: threshold.percent })}
      note={t("note")}
    >
      <SeriesChart
        label={t("chart")}
        axisLabel={t("axis")}
        ticks={bins.map(({ from }) => tokens(from))}
        titles={bins.map(({ from, to }) => t("bin", { from: tokens(from), to: tokens(to) }))}
        measure="percent"
        series={series}
      />
    </Section>
  );
}
