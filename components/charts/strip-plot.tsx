import type { ReactNode } from "react";
import { useFormat } from "@/components/use-format";
import type { Measure } from "@/lib/query/number-formats";
import { type Color, cssColor } from "@/lib/server/colors";
import { BottomAxis } from "./axes";
import { clamp, nearestDot, type Spot } from "./pointer";
import { PointerArea, type SpotView } from "./pointer-area";
import { logTicks, percent, shownRound } from "./scale";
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

/** Multiples of it spread dots evenly, and the same way at every refresh. */
const GOLDEN_RATIO = 0.618034;

/** Half the heights of a box and of the median's bar, in rows. */
const [BOX, MEDIAN] = [0.34, 0.38];

export function StripPlot({ label, strips, measure }: StripChartProps): ReactNode {
  const format = useFormat();
  // Sizes are skewed, so the scale is logarithmic.
  const positive = strips.flatMap(({ values, p25, p75 }) => [...values, p25, p75]).filter((value) => value > 0);
  const ticks = shownRound(measure, format, positive.length > 0 ? positive : [1], logTicks);
  const [low, high] = [Math.min(...ticks), Math.max(...ticks)];
  const xOf = (value = low): number => Math.log(Math.max(value, low) / low) / Math.log(high / low);
  const yOf = (row: number): number => (row + 0.5) / strips.length;
  const dots = strips.map(({ values }, row) =>
    values.map((value, index) => {
      const offset = (((index * GOLDEN_RATIO + 0.5) % 1) - 0.5) / 2;
      return { index, row, x: xOf(value), y: yOf(row + offset) };
    }),
  );

  function step(from: Spot | null, across: number, down: number): Spot {
    const row = clamp(from ? (from.row ?? 0) + down : 0, strips.length);
    const inOrder = (dots[row] ?? []).toSorted((a, b) => a.x - b.x);
    const place = row === from?.row ? inOrder.findIndex(({ index }) => index === from.index) + across : 0;
    return { index: inOrder[clamp(place, inOrder.length)]?.index ?? 0, row };
  }

  function view({ index, row }: Spot, isTouched: boolean): SpotView | null {
    const [strip, dot] = [strips[row ?? -1], dots[row ?? -1]?.[index]];
    if (!strip || !dot) return null;
    const href = strip.hrefs?.[index] ?? strip.href;
    const rows = [{ label: strip.label, color: strip.color, value: format.value(measure, strip.values[index]) }];
    return {
      ...{ x: dot.x, y: dot.y, href },
      highlight: (
        <circle className="halo" color={cssColor(strip.color)} cx={percent(dot.x)} cy={percent(dot.y)} r={7} />
      ),
      tooltip: <TooltipCard title={strip.names?.[index] ?? label} opens={Boolean(href)} {...{ rows, isTouched }} />,
    };
  }

  return (
    <div className="plot">
      <div aria-hidden className="axis-names">
        {strips.map((strip) => (
          <span key={strip.label}>{strip.label}</span>
        ))}
      </div>
      <PointerArea spotAt={(pointer) => nearestDot(dots.flat(), pointer)} {...{ label, step, view }}>
        {ticks.map((tick) => (
          <line key={tick} className="rule" x1={percent(xOf(tick))} x2={percent(xOf(tick))} y2="100%" />
        ))}
        {strips.map(({ label, color, p25, median, p75 }, row) => (
          <g key={label} className="strip" color={cssColor(color)}>
            <rect
              x={percent(xOf(p25))}
              y={percent(yOf(row - BOX))}
              width={percent(xOf(p75) - xOf(p25))}
              height={percent((2 * BOX) / strips.length)}
              rx={4}
            />
            {dots[row]?.map(({ index, x, y }) => (
              <circle key={index} cx={percent(x)} cy={percent(y)} r={3} />
            ))}
            <line
              x1={percent(xOf(median))}
              x2={percent(xOf(median))}
              y1={percent(yOf(row - MEDIAN))}
              y2={percent(yOf(row + MEDIAN))}
            />
          </g>
        ))}
      </PointerArea>
      <BottomAxis
        length={ticks.length}
        labelAt={(index) => format.tick(measure, ticks[index] ?? low)}
        xOf={(index) => xOf(ticks[index])}
      />
    </div>
  );
}
