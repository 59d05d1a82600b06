import type { CSSProperties, ReactNode } from "react";
import { Link } from "@/components/link";
import { type Color, cssColor } from "@/lib/server/colors";
import { Pager } from "./pager";
import { TableFrame } from "./table-frame";
import { onPage, type TableView } from "./table-view";

export interface Column<Row> {
  /** The column sorts if this is one of the view's `sorts`; its header must then be plain text. */
  key: string;
  header: ReactNode;
  cell: (row: Row) => ReactNode;
  numeric?: boolean;
  href?: (row: Row) => string | null;
  /** Its link opens something within this page, so the page does not scroll. */
  staysPut?: boolean;
  /** Draws a bar beside the figure, to the scale of the largest row shown. */
  bar?: (row: Row) => number;
  barColor?: (row: Row) => Color;
  /** Takes the spare width, and cuts long text to it. */
  wide?: boolean;
  /** Kept on one line, such as a date beside a wide column. */
  nowrap?: boolean;
  /** Left out on a phone. */
  secondary?: boolean;
}

type Traits<Row> = Omit<Column<Row>, "key" | "header" | "cell">;

/** A column of numbers or dates. */
export function figureColumn<Row>(
  key: string,
  header: ReactNode,
  cell: Column<Row>["cell"],
  traits?: Traits<Row>,
): Column<Row> {
  return { key, header, cell, numeric: true, ...traits };
}

/** The same, for a figure that a phone can do without. */
export const detailColumn: typeof figureColumn = (key, header, cell, traits) =>
  figureColumn(key, header, cell, { secondary: true, ...traits });

interface DataTableProps<Row> {
  /** For screen readers. */
  label: string;
  columns: Column<Row>[];
  /** Already sorted. With a `view`, the table shows one page of them. */
  rows: readonly Row[];
  /** Default: its place on the page. */
  rowKey?: (row: Row) => string | number;
  view?: TableView;
  /** The number of rows on all pages, where `rows` are only those of this one. */
  total?: number;
}

function classOf<Row>({ numeric, wide, nowrap, secondary }: Column<Row>): string | undefined {
  return (
    [numeric && "number", wide && "wide", nowrap && "whitespace-nowrap", secondary && "max-sm:hidden"]
      .filter(Boolean)
      .join(" ") || undefined
  );
}

function headerCell<Row>(column: Column<Row>, view: TableView | undefined): ReactNode {
  const active = view?.sort === column.key;
  const order = view?.descending ? "descending" : "ascending";
  return (
    <th key={column.key} scope="col" className={classOf(column)} aria-sort={active ? order : undefined}>
      {view?.sorts.includes(column.key) ? (
        <Link href={view.sortHref(column.key, active ? !view.descending : Boolean(column.numeric))} scroll={false}>
          {column.header}
        </Link>
      ) : (
        column.header
      )}
    </th>
  );
}

/** Beside a figure in a table. */
export function Bar({ share, color }: { share: number; color?: Color }): ReactNode {
  const style: CSSProperties & Record<`--${string}`, string> = {
    "--share": `${Math.ceil(100 * Math.max(0, share || 0))}%`,
    ...(color && { "--bar": cssColor(color) }),
  };
  return <span className="bar" style={style} />;
}

function bodyCell<Row>(column: Column<Row>, row: Row, largest: number): ReactNode {
  const href = column.href?.(row);
  const content = href ? (
    <Link href={href} scroll={column.staysPut ? false : undefined}>
      {column.cell(row)}
    </Link>
  ) : (
    column.cell(row)
  );
  return (
    <td key={column.key} className={classOf(column)}>
      {content}
      {column.bar && <Bar share={column.bar(row) / largest} color={column.barColor?.(row)} />}
    </td>
  );
}

export function DataTable<Row>({ label, columns, rows: all, rowKey, view, total }: DataTableProps<Row>): ReactNode {
  const rows = view && total === undefined ? onPage(all, view) : all;
  const largest = columns.map(({ bar }) => (bar ? Math.max(0, ...rows.map(bar)) : 0));
  return (
    <>
      <TableFrame label={label}>
        <thead>
          <tr>{columns.map((column) => headerCell(column, view))}</tr>
        </thead>
        <tbody>
          {rows.map((row, place) => (
            <tr key={rowKey?.(row) ?? place}>
              {columns.map((column, index) => bodyCell(column, row, largest[index] ?? 0))}
            </tr>
          ))}
        </tbody>
      </TableFrame>
      {view && <Pager view={view} total={total ?? all.length} />}
    </>
  );
}
