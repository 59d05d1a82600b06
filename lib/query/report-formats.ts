import { stringify } from "csv-stringify/sync";
import { printable, withCommas } from "@/lib/util/text";
import type { Cell, Table } from "./report";

/** `csv-fr` is what a French Excel opens: a byte order mark, semicolons and decimal commas. */
export const FORMATS = ["table", "csv", "csv-fr", "json"] as const;
export type Format = (typeof FORMATS)[number];

export function render(table: Table, format: Format): string {
  if (format === "table") return toText(table);
  return format === "json" ? toJson(table) : toCsv(table, format === "csv-fr");
}

function toJson({ columns, rows }: Table): string {
  const objects = rows.map((row) => Object.fromEntries(columns.map((column, index) => [column, row[index]])));
  // JSON allows the second range of control characters as they are, but a terminal obeys them.
  return `${JSON.stringify(objects).replace(/\p{Cc}/gu, (control) => `\\u00${control.charCodeAt(0).toString(16)}`)}\n`;
}

/** Never in the exponent form, which `String` gives to the smallest costs. */
function decimal(value: number): string {
  const text = String(value);
  return text.includes("e-") ? value.toFixed(10).replace(/\.?0+$/, "") : text;
}

function toCsv({ columns, rows }: Table, isFrench: boolean): string {
  return stringify([columns, ...rows], {
    bom: isFrench,
    delimiter: isFrench ? ";" : ",",
    record_delimiter: "windows",
    escape_formulas: true,
    cast: {
      boolean: String,
      // Trimmed, since some spreadsheets look for a formula past the spaces.
      string: (text) => printable(text).trim(),
      number: (value) => (isFrench ? decimal(value).replace(".", ",") : decimal(value)),
    },
  });
}

function textOf(cell: Cell, isMoney: boolean): string {
  if (typeof cell !== "number") return cell === null ? "-" : printable(String(cell));
  const size = Math.abs(cell);
  if (!isMoney && (Number.isInteger(size) || size >= 100)) return withCommas(Math.sign(cell) * Math.round(size));
  const text = cell.toFixed(2);
  return withCommas(text.slice(0, -3)) + text.slice(-3);
}

function toText({ columns, rows }: Table): string {
  const isMoney = columns.map((name) => name.endsWith("_usd"));
  const cells = rows.map((row) => row.map((cell, index) => textOf(cell, isMoney[index] === true)));
  const [only] = cells;
  // One wide row reads better as a list.
  if (only && cells.length === 1)
    return aligned(
      columns.map((name, index) => [name, only[index] ?? ""]),
      [false, true],
    );
  const isNumeric = columns.map((_, index) => rows.some((row) => typeof row[index] === "number"));
  return aligned([columns, ...cells], isNumeric);
}

function aligned(lines: string[][], toRight: boolean[]): string {
  const widths = toRight.map((_, index) => lines.reduce((width, line) => Math.max(width, line[index]?.length ?? 0), 0));
  const blanks = Array.from({ length: Math.max(...widths) + 1 }, (_, length) => " ".repeat(length));
  const pad = (text: string, index: number): string => {
    const blank = blanks[(widths[index] ?? 0) - text.length];
    if (toRight[index]) return blank + text;
    return index < widths.length - 1 ? text + blank : text;
  };
  return `${lines.map((line) => line.map(pad).join("  ").trimEnd()).join("\n")}\n`;
}
