import { and, eq, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { Db } from "@/db/connection";
import { runs } from "@/db/schema/sessions";
import { carried } from "@/db/schema/setup";
import { addToBill, type Bill } from "@/lib/analysis/ledger/charges";
import type { Filter } from "@/lib/query/filter";
import { rowsWithin } from "@/lib/query/scope";
import { total } from "@/lib/query/sums";
import { getOrCreate } from "@/lib/util/collections";
import { originalsOf } from "../analysis/instruction-paths";
import type { ListedKind } from "../analysis/listing-types";
import { getListedItems } from "./listings";

/** A skill's or a server's listing, or an instruction file, with what sending it at every call was charged. */
export interface Carried extends Bill {
  name: string;
  /** The value that the rows were split by, or "". */
  group: string;
  client: string;
  projects: Set<string>;
  firstAt: number;
  lastAt: number;
  /** This and the next two are those of its latest version. */
  chars: number;
  lines: number;
  tokens: number;
}

interface Split {
  by?: SQL<string> | SQLiteColumn;
  /** Keeps this item only. */
  name?: string;
}

interface Tally extends Carried {
  calls: number;
  rates: number;
}

export function getCarried(db: Db, filter: Filter, kind: ListedKind, { by, name: only }: Split = {}): Carried[] {
  const rows = db
    .select({
      listing: carried.listing,
      group: (by ?? sql`''`) as SQL<string>,
      client: runs.client,
      project: runs.project,
      firstAt: sql<number>`min(${carried.at})`,
      lastAt: sql<number>`max(${carried.at})`,
      calls: total(carried.calls),
      rates: total(sql`${carried.calls} * ${carried.tokensPerChar}`),
      ...billTotals(carried),
    })
    .from(runs)
    .crossJoin(carried)
    .where(and(rowsWithin(carried, filter), eq(carried.kind, kind)))
    .groupBy(({ listing, group, client, project }) => [listing, group, client, project])
    // The latest version is the one in the run that started last: an old session keeps the text that it began with.
    .orderBy(sql`max(${runs.at})`, sql`max(${carried}.rowid)`)
    .all();

  const itemsOf = getListedItems(db, rows);
  const paths = kind === "instructions" ? [...new Set(rows.map(({ listing }) => listing))].flatMap(itemsOf) : [];
  const originals = originalsOf(new Set(paths.map(({ name }) => name)));
  const groups = new Map<string, Map<string, Tally>>();
  for (const row of rows) {
    const tallies = getOrCreate(groups, row.group, () => new Map<string, Tally>());
    for (const { name: listed, chars, size, lines } of itemsOf(row.listing)) {
      const name = originals.get(listed) ?? listed;
      if (only !== undefined && name !== only) continue;
      const tally = addToBill(
        getOrCreate(tallies, name, () => newTally(name, row.group)),
        row,
        chars,
      );
      tally.projects.add(row.project);
      tally.firstAt = Math.min(tally.firstAt, row.firstAt);
      tally.lastAt = Math.max(tally.lastAt, row.lastAt);
      tally.calls += row.calls;
      tally.rates += row.rates;
      tally.client = row.client;
      tally.chars = size;
      tally.lines = lines;
    }
  }
  const items = [...groups.values()].flatMap((tallies) => [...tallies.values()]);
  for (const item of items) item.tokens = (item.chars * item.rates) / item.calls;
  return items;
}

function newTally(name: string, group: string): Tally {
  // Written out: there is one for each item of each session, and spreading is several times slower.
  return {
    name,
    group,
    client: "",
    projects: new Set(),
    firstAt: Infinity,
    lastAt: 0,
    chars: 0,
    lines: 0,
    tokens: 0,
    calls: 0,
    rates: 0,
    raw: 0,
    weighted: 0,
    cost: 0,
    unpricedCalls: 0,
  };
}

function billTotals(table: Record<keyof Bill, SQLiteColumn>): Record<keyof Bill, SQL<number>> {
  const { raw, weighted, cost, unpricedCalls } = table;
  return { raw: total(raw), weighted: total(weighted), cost: total(cost), unpricedCalls: total(unpricedCalls) };
}
