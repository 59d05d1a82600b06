"use client";

import type { ReactNode } from "react";
import { Swatch } from "@/components/swatch";
import { TableFrame } from "@/components/table/table-frame";
import { useFormat } from "@/components/use-format";
import { about } from "@/lib/query/format";
import type { Measure } from "@/lib/query/number-formats";
import { type Color, cssColor } from "@/lib/server/colors";
import { sumBy } from "@/lib/util/collections";
import { ChartFrame } from "./chart-frame";
import { linked } from "./series-table";

export interface ShareBar {
  label: string;
  measure: Measure;
  /** One for each part. Null where it is not known. */
  values: (number | null)[];
  href?: string;
  /** Shown in place of the total. */
  note?: string;
}

export interface ShareBarsProps {
  label: string;
  parts: { label: string; color: Color; href?: string }[];
  bars: ShareBar[];
  estimated?: boolean;
}

/** A narrower piece has no room for its figure. */
const LABELLED_SHARE = 0.07;

/** Wholes cut into the same parts, one under the other, such as volume and cost. */
export function ShareBars(chart: ShareBarsProps): ReactNode {
  const format = useFormat();
  const { estimated = false } = chart;
  return (
    <ChartFrame label={chart.label} legend={chart.parts} table={() => <ShareTable {...chart} />}>
      <div className="space-y-3">
        {chart.bars.map(({ label, measure, values, href, note }) => {
          const total = sumBy(values, (value) => value ?? 0);
          return (
            <div key={label}>
              <p className="mb-1.5 flex justify-between gap-3 text-[13px]">
                <span className="truncate font-medium">{linked(label, href)}</span>
                <span className="shrink-0 text-muted tabular-nums">{note ?? format.value(measure, total)}</span>
              </p>
              <div className="share-bar">
                {chart.parts.map((part, index) => {
                  const share = (values[index] ?? 0) / total;
                  if (!(share > 0)) return null;
                  const percent = about(format.percent(share), estimated);
                  return (
                    <div
                      key={part.label}
                      data-tip={`${part.label} · ${about(format.value(measure, values[index]), estimated)} · ${percent}`}
                      style={{ flexGrow: share * 100, color: cssColor(part.color) }}
                    >
                      {share >= LABELLED_SHARE && <span>{percent}</span>}
                    </div>
                  );
                })}
              </div>
            </div>
          );
        })}
      </div>
    </ChartFrame>
  );
}

function ShareTable({ label, parts, bars, estimated = false }: ShareBarsProps): ReactNode {
  const format = useFormat();
  return (
    <TableFrame label={label}>
      <thead>
        <tr>
          <td />
          {bars.map((bar) => (
            <th key={bar.label} scope="col" className="number">
              {bar.label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {parts.map((part, index) => (
          <tr key={part.label}>
            <th scope="row">
              <Swatch color={part.color}>{linked(part.label, part.href)}</Swatch>
            </th>
            {bars.map(({ label: bar, measure, values }) => (
              <td key={bar} className="number">
                {about(format.value(measure, values[index]), estimated)}
                <span className="inline-block w-14 text-muted">
                  {format.percent((values[index] ?? Number.NaN) / sumBy(values, (value) => value ?? 0))}
                </span>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </TableFrame>
  );
}
