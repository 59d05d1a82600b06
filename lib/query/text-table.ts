import widthOf from "fast-string-width";
import { inBlocks, onceInARow } from "@/lib/util/sequences";
import { printable, withCommas } from "@/lib/util/text";
import type { Cell, Table } from "./report";

/** A column is as wide as its cells so far, and this many rows are measured before any of them is written. */
export const ROWS_ALIGNED = 5_000;

interface Measured {
  text: string;
  width: number;
}

/** A report for a terminal, in parts. */
export function* toTextTable({ columns, rows }: Table): Generator<string> {
  const layout = columns.map((name) => new TextColumn(name.endsWith("_usd")));
  const measure = (row: Cell[]): Measured[] => layout.map((column, index) => column.measure(row[index] ?? null));
  let header: Measured[] | null = measure(columns);
  for (const block of inBlocks(rows, ROWS_ALIGNED)) {
    const lines = block.map(measure);
    if (header && lines.length === 1) return yield toList(header, lines.flat());
    yield toLines(header ? [header, ...lines] : lines, layout);
    header = null;
  }
  if (header) yield toLines([header], layout);
}

class TextColumn {
  width = 0;
  isNumeric = false;

  constructor(private readonly isMoney: boolean) {}

  readonly measure = onceInARow((cell: Cell): Measured => {
    const text = textOf(cell, this.isMoney);
    const width = typeof cell === "number" ? text.length : widthOf(text);
    this.width = Math.max(this.width, width);
    this.isNumeric ||= typeof cell === "number";
    return { text, width };
  });
}

function textOf(cell: Cell, isMoney: boolean): string {
  if (typeof cell !== "number") return cell === null ? "-" : printable(String(cell));
  const size = Math.abs(cell);
  if (!isMoney && (Number.isInteger(size) || size >= 100)) return withCommas(Math.sign(cell) * Math.round(size));
  const text = cell.toFixed(2);
  return withCommas(text.slice(0, -3)) + text.slice(-3);
}

/** One wide row reads better as a list. */
function toList(names: Measured[], values: Measured[]): string {
  const widest = (cells: Measured[]): number => Math.max(...cells.map(({ width }) => width));
  const layout = [names, values].map((cells) => ({ width: widest(cells), isNumeric: cells === values }));
  return toLines(
    names.map((name, index) => [name, values[index] as Measured]),
    layout,
  );
}

function toLines(lines: Measured[][], layout: Pick<TextColumn, "width" | "isNumeric">[]): string {
  const padders = layout.map((column) =>
    onceInARow(({ text, width }: Measured) => {
      const blank = " ".repeat(column.width - width);
      return column.isNumeric ? blank + text : text + blank;
    }),
  );
  const padded = lines.map((cells) => padders.map((pad, index) => pad(cells[index] as Measured)).join("  "));
  return `${padded.map((line) => line.trimEnd()).join("\n")}\n`;
}
