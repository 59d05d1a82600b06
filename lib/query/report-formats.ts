import { stringify } from "csv-stringify/sync";
import { inBlocks, onceInARow } from "@/lib/util/sequences";
import { printable } from "@/lib/util/text";
import type { Cell, Table } from "./report";
import { toTextTable } from "./text-table";

/** `csv-fr` is what a French Excel opens: a byte order mark, semicolons and decimal commas. */
export const FORMATS = ["table", "csv", "csv-fr", "json"] as const;
export type ReportFormat = (typeof FORMATS)[number];

const ROWS_PER_PART = 500;

export function render(table: Table, format: ReportFormat): string {
  return [...renderInParts(table, format)].join("");
}

/** Each part reads its rows when it is asked for, so that a long report is never held whole. */
export function renderInParts(table: Table, format: ReportFormat): Iterable<string> {
  if (format === "table") return toTextTable(table);
  return format === "json" ? toJson(table) : toCsv(table, format === "csv-fr");
}

function* toJson({ columns, rows }: Table): Generator<string> {
  const fields = columns.map((name) => {
    const key = `${JSON.stringify(name)}:`;
    return onceInARow((cell: Cell) => key + jsonOf(cell));
  });
  const objectOf = (row: Cell[]): string => `{${fields.map((field, index) => field(row[index] ?? null)).join()}}`;
  let separator = "";
  yield "[";
  for (const block of inBlocks(rows, ROWS_PER_PART)) {
    yield separator + block.map(objectOf).join();
    separator = ",";
  }
  yield "]\n";
}

function jsonOf(cell: Cell): string {
  if (typeof cell !== "string") return JSON.stringify(cell);
  // JSON allows the second range of control characters as they are, but a terminal obeys them.
  return JSON.stringify(cell).replace(/\p{Cc}/gu, (control) => `\\u00${control.charCodeAt(0).toString(16)}`);
}

function* toCsv({ columns, rows }: Table, isFrench: boolean): Generator<string> {
  yield (isFrench ? "\ufeff" : "") + csvLines([columns], isFrench);
  for (const block of inBlocks(rows, ROWS_PER_PART)) yield csvLines(block, isFrench);
}

/** Never in the exponent form, which `String` gives to the smallest costs. */
function decimal(value: number): string {
  const text = String(value);
  return text.includes("e-") ? value.toFixed(10).replace(/\.?0+$/, "") : text;
}

function csvLines(rows: Cell[][], isFrench: boolean): string {
  return stringify(rows, {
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
