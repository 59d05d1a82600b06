import { type SyntheticEvent, useRef } from "react";
import type { MouseHandlerDataParam } from "recharts";
import type { PlotProps } from "./redrawn";
import type { Series, SeriesChartProps } from "./series";

export type OnPoint = (point: { series: Series; index: number } | null) => void;

interface PointLinks {
  /** To be told which dot or bar the pointer is on, so that a click opens that one. */
  onPoint: OnPoint;
  onClick(at: MouseHandlerDataParam, event: SyntheticEvent): void;
}

export function usePointLinks(chart: SeriesChartProps, navigate: PlotProps<unknown>["navigate"]): PointLinks {
  const pointed = useRef<Parameters<OnPoint>[0]>(null);
  const tapped = useRef<number | null>(null);
  return {
    onPoint(point) {
      pointed.current = point;
    },
    onClick({ activeTooltipIndex }, { nativeEvent }) {
      const index = pointed.current?.index ?? Number(activeTooltipIndex ?? Number.NaN);
      // A finger cannot hover, so its first tap only shows the tooltip.
      const isFirstTap =
        "pointerType" in nativeEvent && nativeEvent.pointerType === "touch" && tapped.current !== index;
      tapped.current = index;
      const href = pointed.current?.series.hrefs?.[index] ?? chart.hrefs?.[index] ?? chart.series[0]?.hrefs?.[index];
      if (href && !isFirstTap) navigate(href, { scroll: !href.startsWith(`${location.pathname}?`) });
    },
  };
}
