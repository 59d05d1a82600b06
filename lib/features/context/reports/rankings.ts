import { amplificationOf } from "@/lib/analysis/ledger/context-items";
import { parseChoice } from "@/lib/query/filter";
import { type Columns, type Report, type ReportContext, rounded, type Table, tableOf } from "@/lib/query/report";
import { getFileSizes } from "../queries/file-sizes";
import { GROUPINGS, type Grouping, parseLargeLines } from "../queries/item-source";
import { getItem, getOccurrences } from "../queries/occurrences";
import { getRanking, type Loaded } from "../queries/ranking";
import { LOCATION_COLUMNS, PRICE_COLUMNS } from "./context-columns";

const LOADED_COLUMNS: Columns<Loaded> = {
  times: (row) => row.times,
  entered: (row) => row.tokens,
  mean_size: (row) => Math.round(row.tokens / row.times),
  amplification: (row) => (row.tokens > 0 ? rounded(amplificationOf(row) ?? 0, 2) : null),
  raw: (row) => row.raw,
  ...PRICE_COLUMNS,
};

function ranking({ db, filter, params, settings }: ReportContext, by: Grouping): Table {
  const rows = getRanking(db, filter, { by, lines: parseLargeLines(params, settings) });
  return tableOf(rows, { name: (row) => row.name, ...LOADED_COLUMNS });
}

export const rereads: Report = (context) => ranking(context, parseChoice(context.params, "by", GROUPINGS, "tool"));
export const wholeReads: Report = (context) => ranking(context, "whole");
export const repeatedReads: Report = (context) => ranking(context, "repeat");

export const occurrences: Report = ({ db, filter, params, settings }) => {
  const rows = getOccurrences(db, filter, getItem(db, filter, params, settings)).list({
    sort: "at",
    descending: false,
  });
  return tableOf(rows, {
    ...LOCATION_COLUMNS,
    detail: (row) => row.detail,
    file_lines: (row) => row.fileLines,
    ...LOADED_COLUMNS,
  });
};

export const fileSizes: Report = ({ db, filter, params, settings }) => {
  const path = params.get("name");
  const files = getFileSizes(db, filter, path ? { path } : { lines: parseLargeLines(params, settings) });
  const rows = files.flatMap((file) => file.sizes.map((size) => ({ ...size, file: file.path })));
  return tableOf(rows, { file: (row) => row.file, day: (row) => row.day, lines: (row) => row.lines });
};
