import { mapped, onceInARow } from "@/lib/util/sequences";
import { clockAt } from "@/lib/util/zones";
import type { Cell, ReportDeclaration, Table } from "./report";

/** Gives each time a twin in the user's zone. The twins come last, so that a script finds every other column in its place. */
export function withLocalTimes(report: ReportDeclaration): ReportDeclaration {
  return { ...report, run: (context) => withTwins(report.run(context), context.filter.zone) };
}

function withTwins(table: Table, zone: string): Table {
  const { columns, rows, instants = [] } = table;
  const twins = instants.map((name) => {
    const place = columns.indexOf(name);
    const local = onceInARow((cell?: Cell) => (typeof cell === "string" ? clockAt(Date.parse(cell), zone) : null));
    return (row: Cell[]): Cell => local(row[place]);
  });
  return {
    ...table,
    columns: [...columns, ...instants.map((name) => `${name}_local`)],
    rows: mapped(rows, (row) => [...row, ...twins.map((twin) => twin(row))]),
  };
}
