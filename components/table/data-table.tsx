import { useTranslations } from "next-intl";
import { type CSSProperties, type ReactNode, useId } from "react";
import { useTermOf } from "@/components/jargon";
import { Link } from "@/components/link";
import { Explanations, type TermName } from "@/components/term";
import { UNKNOWN } from "@/lib/query/number-formats";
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
  /** A phone shows it right after the first column. Default: the figure with a bar, else that of the order, else the first. */
  lead?: boolean;
  /** Explains its header. Default: the word of the glossary that the header holds. */
  term?: TermName;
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
  /** Whether the address points at a row. */
  isMarked?: (row: Row) => boolean;
  /** For a few rows of wordy cells: a phone shows each on a line of its own, after its header. */
  isStacked?: boolean;
}

function classOf<Row>({ numeric, wide, nowrap, secondary, lead }: Column<Row>): string | undefined {
  return (
    [numeric && "number", wide && "wide", nowrap && "whitespace-nowrap", secondary && "max-sm:hidden", lead && "lead"]
      .filter(Boolean)
      .join(" ") || undefined
  );
}

/** The same columns, of which a phone always shows the first and one figure. */
function withLead<Row>(columns: Column<Row>[], view: TableView | undefined): Column<Row>[] {
  const figures = columns.slice(1).filter(({ numeric }) => numeric);
  const shown = figures.filter(({ secondary }) => !secondary);
  const lead =
    columns.find((column) => column.lead) ??
    shown.find(({ bar }) => bar) ??
    shown.find(({ key }) => key === view?.sort) ??
    shown[0] ??
    figures[0];
  return columns.map((column, index) =>
    index === 0 || column === lead ? { ...column, secondary: false, lead: index > 0 } : column,
  );
}

function HeaderCell<Row>({ column, view, id }: { column: Column<Row>; view?: TableView; id: string }): ReactNode {
  const t = useTranslations("common");
  const { key, header, term } = column;
  const active = view?.sort === key;
  const order = view?.descending ? "descending" : "ascending";
  const sortHref = view?.sorts.includes(key) && view.sortHref(key, active ? !view.descending : Boolean(column.numeric));
  return (
    <th scope="col" className={classOf(column)} aria-sort={active ? order : undefined}>
      {sortHref ? (
        <>
          <Link href={sortHref} scroll={false}>
            {header}
          </Link>
          {term && <button type="button" className="term-mark" popoverTarget={id + term} aria-label={t("explain")} />}
        </>
      ) : term ? (
        <button type="button" className="term [text-align:inherit]" popoverTarget={id + term}>
          {header}
        </button>
      ) : (
        header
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

function bodyCell<Row>(column: Column<Row>, row: Row, largest: number, isHeaded: boolean): ReactNode {
  const href = column.href?.(row);
  const header = isHeaded && typeof column.header === "string" ? column.header : undefined;
  const content = href ? (
    <Link href={href} scroll={column.staysPut ? false : undefined}>
      {column.cell(row)}
    </Link>
  ) : (
    column.cell(row)
  );
  return (
    <td key={column.key} className={classOf(column)} data-header={header}>
      {content}
      {column.bar && <Bar share={column.bar(row) / largest} color={column.barColor?.(row)} />}
    </td>
  );
}

const BLANKS: ReactNode[] = ["0", "", UNKNOWN, null];

/** A secondary column that says nothing of any row. */
function isBlank<Row>({ secondary, cell }: Column<Row>, rows: readonly Row[]): boolean {
  return Boolean(secondary) && rows.every((row) => BLANKS.includes(cell(row)));
}

export function DataTable<Row>(props: DataTableProps<Row>): ReactNode {
  const { label, rows: all, rowKey, view, total, isMarked, isStacked = false } = props;
  const id = useId();
  const termOf = useTermOf();
  const isWhole = (total ?? 0) <= all.length;
  // Sorting by a column can bring values from rows that are not loaded.
  const kept = props.columns.filter(
    (column) => !isBlank(column, all) || (!isWhole && view?.sorts.includes(column.key)),
  );
  const columns = withLead(kept, view).map((column) => ({ term: termOf(column.header), ...column }));
  const onPhone = columns.filter(({ secondary }) => !secondary);
  const isReordered = !isStacked && onPhone.findIndex(({ lead }) => lead) > 1;
  const rows = view && total === undefined ? onPage(all, view) : all;
  const largest = columns.map(({ bar }) => (bar ? Math.max(0, ...rows.map(bar)) : 0));
  return (
    <>
      <TableFrame
        label={label}
        id={view?.id}
        isStacked={isStacked}
        phoneColumns={isReordered ? onPhone.length : undefined}
      >
        <thead>
          <tr>
            {columns.map((column) => (
              <HeaderCell key={column.key} {...{ column, view, id }} />
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, place) => (
            <tr key={rowKey?.(row) ?? place} aria-current={isMarked?.(row) || undefined}>
              {columns.map((column, index) => bodyCell(column, row, largest[index] ?? 0, isStacked && index > 0))}
            </tr>
          ))}
        </tbody>
      </TableFrame>
      <Explanations id={id} names={new Set(columns.flatMap(({ term }) => term ?? []))} />
      {view && <Pager view={view} total={total ?? all.length} />}
    </>
  );
}
