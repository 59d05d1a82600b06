import { stringify } from "csv-stringify/sync";
import { printable, withCommas } from "@/lib/text";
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
      number: (value) => ({
        value: isFrench ? decimal(value).replace(".", ",") : decimal(value),
        escape_formulas: false,
      }),
    },
  });
}

function textOf(cell: Cell, column: string): string {
  if (typeof cell !== "number") return cell === null ? "-" : printable(String(cell));
  const isSmall = Math.abs(cell) < 100 && !Number.isInteger(cell);
  const [whole = "", fraction] = cell.toFixed(isSmall || column.endsWith("_usd") ? 2 : 0).split(".");
  return withCommas(whole) + (fraction ? `.${fraction}` : "");
}

function toText({ columns, rows }: Table): string {
  const cells = rows.map((row) => row.map((cell, index) => textOf(cell, columns[index] ?? "")));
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
  const pad = (text: string, index: number): string => text[toRight[index] ? "padStart" : "padEnd"](widths[index] ?? 0);
  return lines.map((line) => `${line.map(pad).join("  ").trimEnd()}\n`).join("");
}
