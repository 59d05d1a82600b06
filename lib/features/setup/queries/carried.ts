import { and, eq, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { Db } from "@/db/connection";
import { runs } from "@/db/schema/sessions";
import { carried } from "@/db/schema/setup";
import { addToBill, type Bill, sumBills } from "@/lib/analysis/ledger/charges";
import { cachedByDay } from "@/lib/query/cache/by-day";
import { getCalendar } from "@/lib/query/calendar";
import type { Filter } from "@/lib/query/filter";
import { rowsWithin } from "@/lib/query/scope";
import { total } from "@/lib/query/sums";
import { compareText, getOrCreate, groupBy, sumBy } from "@/lib/util/collections";
import { weekOf } from "@/lib/util/days";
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
  by?: "session" | "project" | "client" | "week";
  /** Keeps this item only. */
  name?: string;
}

interface Tally extends Carried {
  calls: number;
  rates: number;
}

const getDayListings = cachedByDay((db, days, kind: ListedKind, bySession: boolean) =>
  db
    .select({
      day: getCalendar(db, days).day(carried.at),
      listing: carried.listing,
      session: sql<string>`${bySession ? runs.session : sql`''`}`,
      client: runs.client,
      project: runs.project,
      firstAt: sql<number>`min(${carried.at})`,
      lastAt: sql<number>`max(${carried.at})`,
      lastStart: sql<number>`max(${runs.at})`,
      lastRow: sql<number>`max(${carried}.rowid)`,
      calls: total(carried.calls),
      rates: total(sql`${carried.calls} * ${carried.tokensPerChar}`),
      ...billTotals(carried),
    })
    .from(runs)
    .crossJoin(carried)
    .where(and(rowsWithin(carried, days), eq(carried.kind, kind)))
    .groupBy(({ day, listing, session, client, project }) => [day, listing, session, client, project])
    .all(),
);

type Sending = ReturnType<typeof getDayListings>[number];

/** A listing is sent on many days, and has many items: adding its days up first spares their product. */
function sumByListing(rows: Sending[]): Sending[] {
  const alike = groupBy(rows.toReversed(), ({ listing, client, project }) => `${listing}\n${client}\n${project}`);
  return Array.from(alike.values(), (days) => ({
    ...(days[0] as Sending),
    ...sumBills(days),
    firstAt: Math.min(...days.map((day) => day.firstAt)),
    lastAt: Math.max(...days.map((day) => day.lastAt)),
    calls: sumBy(days, (day) => day.calls),
    rates: sumBy(days, (day) => day.rates),
  })).reverse();
}

export function getCarried(db: Db, filter: Filter, kind: ListedKind, split: Split = {}): Carried[] {
  return getCarriedGroups(db, filter, kind, split).flatMap((group) => group.items());
}

interface CarriedGroup {
  name: string;
  /** None of its items was sent later. */
  lastAt: number;
  /** Added up when asked for, since all sessions' items together may be too many to hold. */
  items(): Carried[];
}

export function getCarriedGroups(db: Db, filter: Filter, kind: ListedKind, { by, name: only }: Split): CarriedGroup[] {
  // The latest version is the one in the run that started last: an old session keeps the text that it began with.
  const rows = getDayListings(db, filter, kind, by === "session").sort(
    (a, b) => a.lastStart - b.lastStart || a.lastRow - b.lastRow,
  );
  const listings = kind === "instructions" ? [...new Set(rows.map(({ listing }) => listing))] : [];
  const paths = listings.flatMap((listing) => getListedItems(db, listing));
  const originals = originalsOf(new Set(paths.map(({ name }) => name)));

  const addUp = (group: string, own: Sending[]): Carried[] => {
    const tallies = new Map<string, Tally>();
    for (const row of sumByListing(own)) {
      for (const { name: listed, chars, size, lines } of getListedItems(db, row.listing)) {
        const name = originals.get(listed) ?? listed;
        if (only !== undefined && name !== only) continue;
        const tally = getOrCreate(tallies, name, () => newTally(name, group));
        addToBill(tally, row, chars);
        tally.projects.add(row.project);
        tally.firstAt = Math.min(tally.firstAt, row.firstAt);
        tally.lastAt = Math.max(tally.lastAt, row.lastAt);
        tally.calls += row.calls;
        tally.rates += row.rates;
        tally.client = row.client;
        tally.chars = size;
        tally.lines = lines;
        tally.tokens = (size * tally.rates) / tally.calls;
      }
    }
    return [...tallies.values()];
  };
  const groups = groupBy(rows, (row) => (by === "week" ? weekOf(row.day) : by ? row[by] : ""));
  return Array.from(groups, ([name, own]) => ({
    name,
    lastAt: own.reduce((latest, row) => Math.max(latest, row.lastAt), 0),
    items: () => addUp(name, own),
  }));
}

type Charged = Pick<Carried, "name" | "weighted">;

/** Equal charges go by name, though sums taken in another order differ in their last digits. */
export function costliestFirst(a: Charged, b: Charged): number {
  return Math.fround(b.weighted) - Math.fround(a.weighted) || compareText(a.name, b.name);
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
