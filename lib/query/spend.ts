import { type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { Db } from "@/db/connection";
import { runs } from "@/db/schema/sessions";
import { spend } from "@/db/schema/spend";
import { addUsage, emptyUsage, type TokenClass, type Usage } from "@/lib/facts/usage";
import type { Day } from "@/lib/util/days";
import { getCalendar } from "./calendar";
import type { CallDimension, Dimension, Filter } from "./filter";
import { rowsWithin } from "./scope";
import { total, usageTotals } from "./sums";

const TALLIES = [
  "inputCost",
  "write5mCost",
  "write1hCost",
  "readCost",
  "requests",
  "scriptedRequests",
  "launches",
  "compactions",
  "hookBlocks",
] as const;

export type Spend = Usage & Record<(typeof TALLIES)[number], number>;

type RunKey = Dimension | "directory" | "clientVersion" | "session" | "role";
type Groups = Pick<typeof runs.$inferSelect, RunKey> & { day: Day; week: Day; scripted: boolean };

export type SpendGroup = keyof Groups;
export type SpendBy<Group extends SpendGroup> = Spend & Pick<Groups, Group>;

function groupColumn(db: Db, filter: Filter, group: SpendGroup): SQL | SQLiteColumn {
  if (group === "day" || group === "week") return getCalendar(db, filter)[group](spend.at);
  return group in spend ? spend[group as CallDimension | "scripted"] : runs[group as RunKey];
}

/** What was spent and done under a filter: a row for each value of the groups, in their order. No group gives one row. */
export function getSpend<Group extends SpendGroup>(db: Db, filter: Filter, groups: readonly Group[]): SpendBy<Group>[] {
  const keys = Object.fromEntries(groups.map((group) => [group, groupColumn(db, filter, group)]));
  const tallies = Object.fromEntries(TALLIES.map((name) => [name, total(spend[name])]));
  const positions = groups.map((_, index) => sql.raw(String(index + 1)));
  return db
    .select({ ...keys, ...tallies, ...usageTotals(spend) })
    .from(runs)
    .crossJoin(spend)
    .where(rowsWithin(spend, filter))
    .groupBy(...positions)
    .orderBy(...positions)
    .all() as unknown as SpendBy<Group>[];
}

const NO_TALLIES = Object.fromEntries(TALLIES.map((name) => [name, 0])) as Omit<Spend, keyof Usage>;

/** Each figure is written out: a loop over the names makes a long history several times slower. */
export function sumSpend(parts: Iterable<Spend>): Spend {
  const sum = Object.assign(emptyUsage(), NO_TALLIES);
  for (const part of parts) {
    addUsage(sum, part);
    sum.inputCost += part.inputCost;
    sum.write5mCost += part.write5mCost;
    sum.write1hCost += part.write1hCost;
    sum.readCost += part.readCost;
    sum.requests += part.requests;
    sum.scriptedRequests += part.scriptedRequests;
    sum.launches += part.launches;
    sum.compactions += part.compactions;
    sum.hookBlocks += part.hookBlocks;
  }
  return sum;
}

/** Web searches count with the output. */
export function costByClass({
  cost,
  inputCost,
  write5mCost,
  write1hCost,
  readCost,
}: Spend): Record<TokenClass, number> {
  const output = Math.max(0, cost - inputCost - write5mCost - write1hCost - readCost);
  return { input: inputCost, write5m: write5mCost, write1h: write1hCost, read: readCost, output };
}
