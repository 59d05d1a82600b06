import type { Cell, Table } from "@/lib/query/report";
import { render } from "@/lib/query/report-formats";
import { compareText } from "@/lib/util/collections";
import { UserError } from "@/lib/util/errors";

export const MOST_CHARS = 8_000;
const USUAL_ROWS = 25;
const LONGEST_CELL = { amongOthers: 200, alone: 2_000 };

export interface RowChoice {
  columns?: string[];
  sort?: string;
  offset?: number;
  limit?: number;
}

function placeOf({ columns }: Table, name: string): number {
  if (columns.includes(name)) return columns.indexOf(name);
  throw new UserError(`There is no column "${name}". This report has: ${columns.join(", ")}.`);
}

/** Largest first, and the unknown last. */
function descending(a: Cell = null, b: Cell = null): number {
  if (a === null || b === null) return Number(a === null) - Number(b === null);
  return typeof a === "string" ? compareText(String(b), a) : Number(b) - Number(a);
}

/** Some rows as CSV, within `MOST_CHARS`, then a word on all that was left out and how to get it. */
export function excerptOf(
  table: Table,
  { columns = table.columns, sort, offset = 0, limit = USUAL_ROWS }: RowChoice,
): string {
  const places = [...new Set(columns.length > 0 ? columns : table.columns)].map((name) => placeOf(table, name));
  const by = sort ? placeOf(table, sort) : null;
  const all = [...table.rows];
  if (by !== null) all.sort((a, b) => descending(a[by], b[by]));
  if (all.length === 0) return `No rows. ${table.whyEmpty ?? ""}`.trim();
  if (offset >= all.length) throw new UserError(`offset: this report has only ${all.length} rows.`);

  const longest = limit === 1 ? LONGEST_CELL.alone : LONGEST_CELL.amongOthers;
  const isLong = (cell: Cell): cell is string => typeof cell === "string" && cell.length > longest;
  const rows = all.slice(offset, offset + limit).map((row) => places.map((place) => row[place] ?? null));
  const shortened = rows.map((row) => row.map((cell) => (isLong(cell) ? `${cell.slice(0, longest)}…` : cell)));
  const csv = render({ columns: places.map((place) => table.columns[place] as string), rows: shortened }, "csv");
  const lines = csv.split("\r\n").slice(0, -1);
  while (lines.length > 2 && lines.join("\n").length > MOST_CHARS) lines.pop();

  const end = offset + lines.length - 1;
  const notes = [
    end < all.length
      ? `Cut: rows ${offset + 1} to ${end} of ${all.length}, so do not add them up. Call report with offset ${end} for more, or use sort, columns or a filter.`
      : `Rows ${offset + 1} to ${end} of ${all.length}.`,
    rows
      .slice(0, end - offset)
      .flat()
      .some(isLong) &&
      `Text that ends in … is cut at ${longest} characters.${limit === 1 ? "" : " limit 1 gives more of a row."}`,
  ];
  return [...lines, ...notes.filter(Boolean)].join("\n");
}
