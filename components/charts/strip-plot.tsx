import { Fragment, type ReactNode } from "react";
import { CartesianGrid, ReferenceArea, ReferenceLine, Scatter, ScatterChart, Tooltip, XAxis, YAxis } from "recharts";
import type { Measure } from "@/lib/query/format";
import { type Color, cssColor } from "@/lib/server/colors";
import { AXIS, GRID_COLOR, TOOLTIP } from "./axes";
import { type PlotProps, Redrawn } from "./redrawn";
import { TooltipCard } from "./tooltip-card";

export interface Strip {
  label: string;
  color: Color;
  /** A dot each. Send a sample of a few hundred at most: the summary speaks for the whole. */
  values: number[];
  /** For each dot, its name and what it opens. */
  names?: string[];
  hrefs?: (string | null)[];
  count: number;
  p25: number;
  median: number;
  p75: number;
  href?: string;
}

export interface StripChartProps {
  label: string;
  /** What a strip is, such as "Agent": the first column of the table view. */
  axisLabel: string;
  strips: Strip[];
  measure: Measure;
}

interface Dot {
  x: number;
  y: number;
  strip: Strip;
  index: number;
}

/** Multiples of it spread dots evenly, and the same way at every refresh. */
const GOLDEN_RATIO = 0.618034;

/** The ticks of 1, 3, 10, 30... that enclose some positive values. Sizes are skewed, so the scale is logarithmic. */
function logTicks(values: number[]): number[] {
  const step = (index: number): number => 10 ** Math.floor(index / 2) * (index % 2 ? 3 : 1);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  let index = 2 * Math.floor(Math.log10(low));
  if (step(index + 1) <= low) index += 1;
  const ticks = [step(index)];
  while (step(index) <= high) ticks.push(step(++index));
  return ticks;
}

export function StripPlot(chart: StripChartProps): ReactNode {
  return <Redrawn chartOf={() => chart} Plot={Plot} />;
}

function Plot({ chart: { label, strips, measure }, format, navigate }: PlotProps<StripChartProps>): ReactNode {
  const positive = strips.flatMap(({ values, p25, p75 }) => [...values, p25, p75]).filter((value) => value > 0);
  const ticks = positive.length === 0 ? undefined : logTicks(positive);
  const place = (value: number): number => Math.max(value, ticks?.[0] ?? value);
  const dots = strips.flatMap((strip, row) =>
    strip.values.map(
      (value, index): Dot => ({
        x: place(value),
        y: row + (((index * GOLDEN_RATIO + 0.5) % 1) - 0.5) / 2,
        strip,
        index,
      }),
    ),
  );

  function open({ strip, index }: Dot): void {
    const href = strip.hrefs?.[index] ?? strip.href;
    if (href) navigate(href);
  }

  function tooltip({ strip, index }: Dot): ReactNode {
    const value = format.value(measure, strip.values[index]);
    return (
      <TooltipCard title={strip.names?.[index] ?? label} rows={[{ label: strip.label, color: strip.color, value }]} />
    );
  }

  return (
    <ScatterChart
      responsive
      aria-label={label}
      style={{ width: "100%", height: "100%" }}
      margin={{ top: 4, right: 20 }}
    >
      <CartesianGrid horizontal={false} stroke={GRID_COLOR} />
      <XAxis
        {...AXIS}
        type="number"
        dataKey="x"
        {...(ticks && { scale: "log", ticks, domain: [Math.min(...ticks), Math.max(...ticks)] })}
        tickFormatter={(value: number) => format.tick(measure, value)}
      />
      <YAxis
        {...AXIS}
        type="number"
        dataKey="y"
        width="auto"
        reversed
        interval={0}
        domain={[-0.5, strips.length - 0.5]}
        ticks={strips.map((_, row) => row)}
        tickFormatter={(row: number) => strips[row]?.label ?? ""}
      />
      {strips.map((strip, row) => (
        <Fragment key={strip.label}>
          <ReferenceArea
            x1={place(strip.p25)}
            x2={place(strip.p75)}
            y1={row - 0.34}
            y2={row + 0.34}
            radius={4}
            fill={cssColor("grey")}
            fillOpacity={0.3}
          />
          <ReferenceLine
            segment={[
              { x: place(strip.median), y: row - 0.38 },
              { x: place(strip.median), y: row + 0.38 },
            ]}
            stroke={cssColor("ink")}
            strokeWidth={2}
            zIndex={700}
          />
        </Fragment>
      ))}
      <Scatter
        data={dots}
        isAnimationActive={false}
        onClick={({ payload }) => open(payload)}
        shape={({ cx, cy, payload }) => (
          <circle cx={cx} cy={cy} r={3} fill={cssColor(payload.strip.color)} fillOpacity={0.6} />
        )}
      />
      <Tooltip {...TOOLTIP} cursor={false} content={({ payload }) => payload[0] && tooltip(payload[0].payload)} />
    </ScatterChart>
  );
}
