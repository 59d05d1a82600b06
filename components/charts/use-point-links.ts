import { useRouter } from "next/navigation";
import { type SyntheticEvent, useRef } from "react";
import type { MouseHandlerDataParam } from "recharts";
import type { Series, SeriesChartProps } from "./series";

interface PointLinks {
  /** To be told which series the pointer is on, so that a click opens that one. */
  onPoint(series: Series | null): void;
  onClick(at: MouseHandlerDataParam, event: SyntheticEvent): void;
}

export function usePointLinks(chart: SeriesChartProps): PointLinks {
  const router = useRouter();
  const pointed = useRef<Series | null>(null);
  const tapped = useRef<number | null>(null);
  return {
    onPoint(series) {
      pointed.current = series;
    },
    onClick({ activeTooltipIndex }, { nativeEvent }) {
      const index = Number(activeTooltipIndex ?? Number.NaN);
      // A finger cannot hover, so its first tap only shows the tooltip.
      const isFirstTap =
        "pointerType" in nativeEvent && nativeEvent.pointerType === "touch" && tapped.current !== index;
      tapped.current = index;
      const href = pointed.current?.hrefs?.[index] ?? chart.hrefs?.[index] ?? chart.series[0]?.hrefs?.[index];
      if (href && !isFirstTap) router.push(href, { scroll: !href.startsWith(`${location.pathname}?`) });
    },
  };
}
