import { useRouter } from "next/navigation";
import { type ReactNode, useMemo, useRef } from "react";
import {
  CartesianGrid,
  ComposedChart,
  type MouseHandlerDataParam,
  ReferenceLine,
  Tooltip,
  XAxis,
  YAxis,
} from "recharts";
import { useFormat } from "@/components/use-format";
import { cssColor } from "@/lib/web/colors";
import { AXIS, GRID_COLOR, TOOLTIP } from "./axes";
import type { Series, SeriesChartProps } from "./series";
import { type Position, SeriesShape } from "./series-shapes";
import { SeriesTooltip } from "./series-tooltip";

export function SeriesPlot(chart: SeriesChartProps): ReactNode {
  const { ticks, series, threshold } = chart;
  const format = useFormat();
  const router = useRouter();
  const pointed = useRef<Series | null>(null);
  const positions = useMemo(() => ticks.map((_, index): Position => ({ index })), [ticks]);
  const leftMeasure = chart.shares ? "percent" : chart.measure;
  const rightMeasure = series.find(({ rightAxis }) => rightAxis)?.rightAxis;
  const clickable = chart.hrefs || series.some(({ hrefs }) => hrefs);

  function open({ activeTooltipIndex }: MouseHandlerDataParam): void {
    const index = Number(activeTooltipIndex ?? Number.NaN);
    const href = pointed.current?.hrefs?.[index] ?? chart.hrefs?.[index] ?? series[0]?.hrefs?.[index];
    if (href) router.push(href, { scroll: !href.startsWith(`${location.pathname}?`) });
  }

  return (
    <ComposedChart
      responsive
      aria-label={chart.label}
      data={positions}
      style={{ width: "100%", height: "100%", cursor: clickable ? "pointer" : undefined }}
      margin={{ top: 10, right: rightMeasure ? 0 : 12, bottom: 0, left: 0 }}
      stackOffset={chart.shares ? "expand" : "none"}
      barCategoryGap="16%"
      onClick={open}
    >
      <CartesianGrid vertical={false} stroke={GRID_COLOR} yAxisId="left" />
      <XAxis
        {...AXIS}
        dataKey="index"
        tickFormatter={(index: number) => ticks[index] ?? ""}
        minTickGap={20}
        tickMargin={6}
        interval="equidistantPreserveStart"
      />
      <YAxis
        {...AXIS}
        yAxisId="left"
        width="auto"
        niceTicks="snap125"
        allowDecimals={leftMeasure !== "count"}
        tickFormatter={(value: number) => format.tick(leftMeasure, value)}
      />
      {rightMeasure && (
        <YAxis
          {...AXIS}
          yAxisId="right"
          orientation="right"
          width="auto"
          niceTicks="snap125"
          allowDecimals={rightMeasure !== "count"}
          tickFormatter={(value: number) => format.tick(rightMeasure, value)}
        />
      )}
      {series.map((one) => (
        <SeriesShape
          key={one.label}
          chart={chart}
          series={one}
          onPoint={(target) => {
            pointed.current = target;
          }}
        />
      ))}
      {chart.marks?.map(({ index, label, color = "slate" }) => (
        <ReferenceLine
          key={`${index} ${label}`}
          yAxisId="left"
          x={index}
          stroke={cssColor(color)}
          strokeDasharray="2 3"
          strokeOpacity={0.4}
          label={{ value: "▼", position: "top", offset: 0, fontSize: 9, fill: cssColor(color) }}
        />
      ))}
      {threshold && (
        <ReferenceLine
          yAxisId="left"
          y={threshold.value}
          ifOverflow="extendDomain"
          stroke="var(--color-muted)"
          strokeDasharray="5 4"
          label={{ value: threshold.label, position: "insideBottomRight", fill: "var(--color-muted)" }}
        />
      )}
      <Tooltip
        {...TOOLTIP}
        filterNull={false}
        cursor={{ stroke: "var(--color-grey)" }}
        content={({ active, label }) => active && <SeriesTooltip chart={chart} index={Number(label)} />}
      />
    </ComposedChart>
  );
}
