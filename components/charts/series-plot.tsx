import { type ReactNode, useMemo } from "react";
import { CartesianGrid, ComposedChart, ReferenceLine, Tooltip, XAxis, YAxis, type YAxisProps } from "recharts";
import type { Measure } from "@/lib/query/format";
import { cssColor } from "@/lib/server/colors";
import { AXIS, GRID_COLOR, TOOLTIP } from "./axes";
import { type PlotProps, Redrawn } from "./redrawn";
import { heightsOf, ticksAround } from "./scale";
import type { SeriesChartProps } from "./series";
import { type Position, SeriesShape } from "./series-shapes";
import { SeriesTooltip } from "./series-tooltip";
import { usePointLinks } from "./use-point-links";

const WHOLE_MEASURES = new Set<Measure>(["count", "tokens", "billable", "raw", "weighted", "bytes"]);

export function SeriesPlot({ chartOf }: { chartOf: () => SeriesChartProps }): ReactNode {
  return <Redrawn chartOf={chartOf} Plot={Plot} />;
}

function Plot({ chart, format, navigate }: PlotProps<SeriesChartProps>): ReactNode {
  const { ticks, series, threshold } = chart;
  const { onPoint, onClick } = usePointLinks(chart, navigate);
  const positions = useMemo(
    () => Array.from({ length: ticks.length }, (_, index): Position => ({ index })),
    [ticks.length],
  );
  const clickable = chart.hrefs || series.some(({ hrefs }) => hrefs);

  const [onLeft, onRight] = [series.filter((one) => !one.rightAxis), series.filter((one) => one.rightAxis)];
  const rightMeasure = onRight[0]?.rightAxis;
  const axisOf = (measure: Measure, heights: number[], intervals?: number): YAxisProps & { ticks: number[] } => {
    const steps = ticksAround(heights, { whole: WHOLE_MEASURES.has(measure), intervals });
    const domain: [number, number] = [Math.min(...steps), Math.max(...steps)];
    return { ...AXIS, ticks: steps, domain, tickFormatter: (value: number) => format.tick(measure, value) };
  };
  const left = axisOf(chart.measure, [...heightsOf(onLeft, ticks.length), threshold?.value ?? 0]);

  return (
    <ComposedChart
      responsive
      aria-label={chart.label}
      data={positions}
      style={{ width: "100%", height: "100%", cursor: clickable ? "pointer" : undefined }}
      margin={{ top: 10, right: rightMeasure ? 0 : 12, bottom: 0, left: 0 }}
      stackOffset="sign"
      barCategoryGap="16%"
      onClick={onClick}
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
      <YAxis {...left} yAxisId="left" width="auto" />
      {rightMeasure && (
        <YAxis
          {...axisOf(rightMeasure, heightsOf(onRight, ticks.length), left.ticks.length - 1)}
          yAxisId="right"
          orientation="right"
          width="auto"
        />
      )}
      {series.map((one) => (
        <SeriesShape key={one.label} chart={chart} series={one} onPoint={onPoint} />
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
        <ReferenceLine yAxisId="left" y={threshold.value} stroke="var(--color-muted)" strokeDasharray="5 4" />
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
