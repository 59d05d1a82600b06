import { and, asc, count, desc, eq, type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { reads } from "@/db/schema/context";
import { runs } from "@/db/schema/sessions";
import { eachRow } from "@/db/statements";
import type { ChargeUnit } from "@/lib/analysis/ledger/kinds";
import { type Filter, parseChoice } from "@/lib/query/filter";
import { locationColumns, type TurnLocation } from "@/lib/query/location";
import { among, rowsWithin } from "@/lib/query/scope";
import { EVERY_ROW, type Slice } from "@/lib/query/slice";
import type { Settings } from "@/lib/settings/schema";
import { GROUPINGS, type ItemSource, parseLargeLines, type RankingChoice, sourceOf } from "./item-source";
import { getRanking, type Loaded, loadedTotals, unpricedIn } from "./ranking";
import { getRepositories } from "./repositories";

/** One row of a ranking. */
export interface Item extends RankingChoice {
  name: string;
}

/** One read of a file; of anything else, all of it in one turn and quarter of an hour. */
export interface Occurrence extends TurnLocation, Loaded {
  /** The file that was read, or the group of a command. */
  detail: string | null;
  fileLines: number | null;
}

export interface OccurrenceOrder {
  sort: ChargeUnit | "at" | "tokens";
  descending: boolean;
}

/** The row that the parameters name or, without a name, the first of the ranking. */
export function getItem(db: Db, filter: Filter, params: URLSearchParams, settings: Settings): Item {
  const choice = { by: parseChoice(params, "by", GROUPINGS, "tool"), lines: parseLargeLines(params, settings) };
  return { ...choice, name: params.get("name") || (getRanking(db, filter, choice)[0]?.name ?? "") };
}

export interface Occurrences {
  sum(): Loaded & { rows: number };
  list(order: OccurrenceOrder, slice?: Slice): Iterable<Occurrence>;
}

export function getOccurrences(db: Db, filter: Filter, item: Item): Occurrences {
  const source = sourceOf(item);
  const { table, times } = source;
  const where = and(rowsWithin(table, filter), source.where, isOf(db, filter, item, source));
  const { tokens, raw, weighted, cost } = table;
  const columns = {
    ...locationColumns(table),
    ...{ tokens, raw, weighted, cost },
    times: sql<number>`${times}`,
    unpriced: unpricedIn(table),
    detail: sql<string | null>`${"target" in table ? table.target : table.subject}`,
    fileLines: sql<number | null>`${table === reads ? reads.fileLines : null}`,
  };
  return {
    sum: () =>
      db
        .select({ rows: count(), ...loadedTotals(source) })
        .from(runs)
        .crossJoin(table)
        .where(where)
        .get() as Loaded & { rows: number },
    list({ sort, descending }, { limit, offset } = EVERY_ROW) {
      const order = (descending ? desc : asc)(table[sort]);
      const query = db.select(columns).from(runs).crossJoin(table).where(where).orderBy(order, table.at, runs.session);
      return eachRow(db, columns, query.limit(limit).offset(offset));
    },
  };
}

function isOf(db: Db, filter: Filter, item: Item, source: ItemSource): SQL {
  if (item.by !== "repository") return eq(source.name, item.name);
  const locate = getRepositories(db);
  const files = getRanking(db, filter, { ...item, by: "file" }).map(({ name }) => name);
  const own = files.filter((path) => locate(path).repository === item.name);
  return among(source.name, own);
}
