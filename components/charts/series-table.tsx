import type { ReactNode } from "react";
import { Link } from "@/components/link";
import { TableFrame } from "@/components/table/table-frame";
import { useFormat } from "@/components/use-format";
import { UNKNOWN } from "@/lib/query/format";
import { describePoint } from "./describe-point";
import type { SeriesChartProps } from "./series";

const TABLE_HEIGHT = 440;

export function linked(text: string, href: string | null | undefined): ReactNode {
  return href ? <Link href={href}>{text}</Link> : text;
}

export function SeriesTable(chart: SeriesChartProps): ReactNode {
  const format = useFormat();
  return (
    <TableFrame label={chart.label} maxHeight={TABLE_HEIGHT}>
      <thead className="sticky top-0 bg-card">
        <tr>
          <th scope="col">{chart.axisLabel}</th>
          {chart.series.map(({ label }) => (
            <th key={label} scope="col" className="number">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {(chart.titles ?? chart.ticks).map((title, index) => (
          <tr key={index} className="align-top">
            <th scope="row" className="whitespace-nowrap">
              {linked(title, chart.hrefs?.[index])}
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
                  {point?.note && <span className="block text-[11px] text-muted">{point.note}</span>}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </TableFrame>
  );
}
