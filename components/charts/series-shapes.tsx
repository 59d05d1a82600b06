import type { ReactNode } from "react";
import {
  Area,
  Bar,
  type BarRectangleItem,
  type BarShapeProps,
  DefaultZIndexes,
  type DotItemDotProps,
  Line,
  Rectangle,
  YAxis,
} from "recharts";
import { cssColor } from "@/lib/server/colors";
import { showsBand } from "./scale";
import type { Series, SeriesChartProps } from "./series";
import type { OnPoint } from "./use-point-links";

/** The plot's rows only say where they are; each shape looks its values up in its series. */
export interface Position {
  index: number;
}

/** Beyond this many points, dots would hide the line. */
const MOST_DOTS = 60;

/** The share of the plot's height that counts may take. */
const COUNT_HEIGHT = 0.1;

const MOST_LABELS = 16;
const COUNT_LABEL = {
  position: "insideBottom",
  offset: 3,
  fontSize: 10,
  fill: "var(--color-muted)",
  formatter: (count: unknown) => (count ? String(count) : ""),
} as const;

interface ShapeProps {
  chart: SeriesChartProps;
  series: Series;
  onPoint: OnPoint;
}

function common({ series }: ShapeProps): {
  yAxisId: string;
  dataKey(position: Position): number | null;
  isAnimationActive: boolean;
} {
  return {
    yAxisId: series.rightAxis ? "right" : "left",
    dataKey: ({ index }: Position) => series.values[index] ?? null,
    isAnimationActive: false,
  };
}

function LineShape(props: ShapeProps): ReactNode {
  const { chart, series, onPoint } = props;
  const { values, band } = series;
  const color = cssColor(series.color);
  const isWeak = (index: number): boolean => Boolean(series.thin?.[index] || chart.partial?.[index]);
  const dot = ({ cx, cy, index }: Pick<DotItemDotProps, "cx" | "cy" | "index">, radius: number): ReactNode => (
    <g key={index} onPointerEnter={() => onPoint({ series, index })} onPointerLeave={() => onPoint(null)}>
      <circle cx={cx} cy={cy} r={9} fill="transparent" />
      <circle
        cx={cx}
        cy={cy}
        r={radius}
        stroke={color}
        strokeWidth={1.5}
        fill={isWeak(index) ? "var(--color-card)" : color}
      />
    </g>
  );
  const hasDot = (index: number): boolean =>
    values[index] != null && (values.length <= MOST_DOTS || (values[index - 1] == null && values[index + 1] == null));
  const isBackdrop = !showsBand(series, chart.series);
  const line = { ...common(props), stroke: color, strokeOpacity: isBackdrop ? 0.7 : 1, activeDot: false, dot: false };
  return (
    <>
      {band && showsBand(series, chart.series) && (
        <Area
          {...line}
          dataKey={({ index }: Position) => (band.low[index] == null ? null : [band.low[index], band.high[index]])}
          stroke="none"
          fill={color}
          fillOpacity={0.08}
        />
      )}
      {values.some((_, index) => isWeak(index)) && (
        <Line
          {...line}
          dataKey={({ index }: Position) => ([index - 1, index, index + 1].some(isWeak) ? values[index] : null)}
          strokeWidth={1.25}
          strokeDasharray="3 4"
        />
      )}
      <Line
        {...line}
        dataKey={({ index }: Position) => (isWeak(index) ? null : (values[index] ?? null))}
        strokeWidth={series.strong ? 2.5 : 1.5}
      />
      <Line
        {...line}
        stroke="none"
        zIndex={DefaultZIndexes.line + (series.strong ? 2 : 1)}
        dot={(point) => hasDot(point.index) && dot(point, series.strong ? 3 : 2.5)}
      />
    </>
  );
}

export function SeriesShape(props: ShapeProps): ReactNode {
  const { chart, series, onPoint } = props;
  const color = cssColor(series.color);
  const bar = {
    ...common(props),
    onMouseEnter: ({ payload }: BarRectangleItem) => onPoint({ series, index: payload.index }),
    onMouseLeave: () => onPoint(null),
  };
  switch (series.shape) {
    case "bar":
      return (
        <Bar
          {...bar}
          stackId="bars"
          maxBarSize={56}
          shape={({ x, y, width, height, payload }: BarShapeProps) => (
            <Rectangle
              {...{ x, y, width, height }}
              radius={1.5}
              fill={color}
              fillOpacity={chart.partial?.[payload.index] || series.thin?.[payload.index] ? 0.4 : 0.9}
            />
          )}
        />
      );
    case "count":
      return (
        <>
          <YAxis hide width={0} yAxisId="count" domain={[0, (most: number) => most / COUNT_HEIGHT]} />
          <Bar
            {...bar}
            yAxisId="count"
            maxBarSize={32}
            radius={2}
            fill={color}
            fillOpacity={0.3}
            label={series.values.length <= MOST_LABELS && COUNT_LABEL}
          />
        </>
      );
    case "area":
      return (
        <Area {...common(props)} stackId="areas" stroke="none" fill={color} fillOpacity={0.85} activeDot={false} />
      );
    default:
      return <LineShape {...props} />;
  }
}
