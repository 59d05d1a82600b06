import { range } from "d3-array";
import type { ReactNode } from "react";
import { Link } from "@/components/link";
import { TableFrame } from "@/components/table/table-frame";
import { useFormat } from "@/components/use-format";
import { UNKNOWN } from "@/lib/query/number-formats";
import { type Chart, describePoint } from "./chart";

const TABLE_HEIGHT = 440;

export function linked(text: string, href: string | null | undefined): ReactNode {
  return href ? <Link href={href}>{text}</Link> : text;
}

export function SeriesTable({ chart }: { chart: Chart }): ReactNode {
  const format = useFormat();
  return (
    <TableFrame label={chart.label} maxHeight={TABLE_HEIGHT}>
      <thead className="sticky top-0 z-2 bg-card">
        <tr>
          <th scope="col">{chart.axisLabel}</th>
          {chart.series.map(({ label }) => (
            <th key={label} scope="col" className="number max-sm:min-w-24 max-sm:wrap-anywhere">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {range(chart.length).map((index) => (
          <tr key={index} className="align-top">
            <th scope="row" className="min-w-28 sm:whitespace-nowrap">
              {linked(chart.titleAt(index), chart.hrefAt(index))}
              {chart.marks?.some((mark) => mark.index === index) && (
                <span className="block text-[11px] whitespace-normal text-muted">
                  {format.list(chart.marks.filter((mark) => mark.index === index).map((mark) => mark.label))}
                </span>
              )}
            </th>
            {chart.series.map((series) => {
              const point = describePoint(chart, series, index, format);
              return (
                <td key={series.label} className="number">
                  {point ? linked(point.value, point.href) : UNKNOWN}
                  {point?.note && (
                    <span className="block text-[11px] text-muted max-sm:min-w-28 max-sm:whitespace-normal">
                      {point.note}
                    </span>
                  )}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </TableFrame>
  );
}
