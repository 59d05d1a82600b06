import { parseChoice, parseWholeNumber } from "@/lib/query/filter";
import type { Page } from "@/lib/server/page";
import { sortedBy } from "@/lib/util/collections";

/** A table's order and page, as the address gives them. */
export interface TableView<Sort extends string = string> {
  /** Of the table, at whose top another page starts. */
  id: string;
  sorts: readonly Sort[];
  sort: Sort;
  descending: boolean;
  /** From 1. */
  page: number;
  limit: number;
  offset: number;
  sortHref(sort: string, descending: boolean): string;
  pageHref(page: number): string;
}

interface TableOptions<Sort extends string> {
  /** The keys of the columns that sort. The first is the default, largest first. */
  sorts: readonly [Sort, ...Sort[]];
  pageSize?: number;
  /** Prefixes `sort`, `order` and `page`, where a page has several tables. */
  name?: string;
}

const LAST_PAGE = 1_000_000;

export function parseTableView<const Sort extends string>(
  { params, href }: Pick<Page, "params" | "href">,
  { sorts, pageSize = 50, name }: TableOptions<Sort>,
): TableView<Sort> {
  const param = (word: string): string => (name ? `${name}-${word}` : word);
  const page = parseWholeNumber(params, param("page"), 1, LAST_PAGE) ?? 1;
  return {
    id: param("rows"),
    sorts,
    sort: parseChoice(params, param("sort"), sorts, sorts[0]),
    descending: parseChoice(params, param("order"), ["asc", "desc"], "desc") === "desc",
    page,
    limit: pageSize,
    offset: (page - 1) * pageSize,
    sortHref: (sort, descending) => href({ [param("sort")]: sort, [param("order")]: descending ? null : "asc" }),
    pageHref: (number) => href({ [param("page")]: number > 1 ? number : null }),
  };
}

/** Sorts rows that are already in memory. */
export function sortRows<Row, Sort extends string>(
  rows: readonly Row[],
  view: TableView<Sort>,
  sortValue: (row: Row, sort: Sort) => number | string | null,
): Row[] {
  return sortedBy(rows, (row) => sortValue(row, view.sort), view.descending);
}

/** Pages rows that are already in order. */
export function onPage<Row>(rows: readonly Row[], { offset, limit }: TableView): Row[] {
  return rows.slice(offset, offset + limit);
}

/** Sorted and paged, for a section that also draws the rows in view. */
export const rowsInView: typeof sortRows = (rows, view, sortValue) => onPage(sortRows(rows, view, sortValue), view);
