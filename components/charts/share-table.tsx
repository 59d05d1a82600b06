import type { ReactNode } from "react";
import { Swatch } from "@/components/swatch";
import { TableFrame } from "@/components/table/table-frame";
import { useFormat } from "@/components/use-format";
import { about } from "@/lib/query/format";
import { sumBy } from "@/lib/util/collections";
import { linked } from "./series-table";
import type { ShareBarsProps } from "./share-bars";

export function ShareTable({ label, parts, bars, estimated = false }: ShareBarsProps): ReactNode {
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
