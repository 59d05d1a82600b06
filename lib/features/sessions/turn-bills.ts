import { and, inArray, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { Db } from "@/db/connection";
import { cacheMisses } from "@/db/schema/context";
import { runs } from "@/db/schema/sessions";
import { spend } from "@/db/schema/spend";
import { amountIn, sumUsage, type Usage, WEIGHTS } from "@/lib/facts/usage";
import type { Filter } from "@/lib/query/filter";
import { among, rowsWithin } from "@/lib/query/scope";
import { total, usageTotals } from "@/lib/query/sums";
import { groupBy, sumBy } from "@/lib/util/collections";

type Miss = Pick<typeof cacheMisses.$inferSelect, "cause" | "reason"> & { isLaunched: boolean };

export interface BillItem {
  name: "misses" | "agents" | "rereading" | "input" | "output";
  amount: number;
  /** Of misses, of launched agents, or of the conversation's own calls. */
  count: number;
}

/** What a turn paid for. */
export interface TurnBill {
  /** Weighted tokens where one of its calls has no price. */
  unit: "cost" | "weighted";
  total: number;
  /** The largest first. They add up to the total. */
  items: BillItem[];
  misses: Miss[];
}

interface TurnKey {
  session: string;
  number: number;
}

/** A dollar buys about this many weighted tokens. */
const DEAR = { cost: 1, weighted: 250_000 };

export function isDear({ unit, total }: TurnBill): boolean {
  return total >= DEAR[unit];
}

const IS_LAUNCHED = inArray(runs.role, ["launch", "fork"]).mapWith(Boolean);

type TurnShare = TurnKey & { isLaunched: boolean };

/** A turn's own calls, and those of the agents that it launched, are apart. */
interface TurnRows {
  spent: (TurnShare & Usage & { launches: number; readCost: number; freshCost: number })[];
  missed: (TurnShare & Miss & { tokens: number; weighted: number; cost: number })[];
}

function readTurns(db: Db, filter: Filter, turns: readonly TurnKey[]): TurnRows {
  const [sessions, numbers] = [turns.map(({ session }) => session), turns.map(({ number }) => number)];
  const keysOf = (turn: SQLiteColumn) => ({
    session: runs.session,
    number: sql<number>`${turn}`,
    isLaunched: IS_LAUNCHED,
  });
  const where = (table: typeof spend | typeof cacheMisses) =>
    and(among(runs.session, sessions), rowsWithin(table, filter), among(table.turn, numbers));
  const { inputCost, write5mCost, write1hCost, readCost, launches } = spend;
  const spent = db
    .select({
      ...keysOf(spend.turn),
      ...usageTotals(spend),
      launches: total(launches),
      readCost: total(readCost),
      freshCost: total(sql`${inputCost} + ${write5mCost} + ${write1hCost}`),
    })
    .from(runs)
    .crossJoin(spend)
    .where(where(spend))
    .groupBy(runs.session, spend.turn, IS_LAUNCHED)
    .all();
  const { cause, reason, tokens, weighted, cost } = cacheMisses;
  const missed = db
    .select({ ...keysOf(cacheMisses.turn), cause, reason, tokens, weighted, cost })
    .from(runs)
    .crossJoin(cacheMisses)
    .where(where(cacheMisses))
    .all();
  return { spent, missed };
}

function billOf({ spent, missed }: TurnRows): TurnBill {
  const unit = spent.some(({ unpricedCalls }) => unpricedCalls > 0) ? "weighted" : "cost";
  const own = spent.filter(({ isLaunched }) => !isLaunched);
  const launched = spent.filter(({ isLaunched }) => isLaunched);
  const ownMisses = missed.filter(({ isLaunched }) => !isLaunched);
  const surcharge = (misses: typeof missed): number => sumBy(misses, (miss) => miss[unit]);
  const usage = sumUsage(own);
  const read = unit === "cost" ? sumBy(own, (row) => row.readCost) : usage.cacheRead * WEIGHTS.read;
  const uncached =
    unit === "cost" ? sumBy(own, (row) => row.freshCost) : amountIn(unit, { ...usage, cacheRead: 0, output: 0 });
  const fresh = Math.max(0, uncached - surcharge(ownMisses));
  // What a miss sent again is no new text: it would have been paid for as a cache read.
  const resent = Math.min(
    fresh,
    sumBy(ownMisses, (miss) => (miss.weighted > 0 ? (miss[unit] * miss.tokens * WEIGHTS.read) / miss.weighted : 0)),
  );
  const items: BillItem[] = [
    { name: "misses", amount: surcharge(missed), count: missed.length },
    {
      name: "agents",
      amount: amountIn(unit, sumUsage(launched)) - surcharge(missed) + surcharge(ownMisses),
      count: sumBy(launched, (row) => row.launches),
    },
    { name: "rereading", amount: read + resent, count: usage.calls },
    { name: "input", amount: fresh - resent, count: usage.calls },
    { name: "output", amount: amountIn(unit, usage) - uncached - read, count: usage.calls },
  ];
  const all = amountIn(unit, sumUsage(spent));
  return {
    unit,
    total: all,
    // Two sums of the same figures can differ in their last digits.
    items: items.filter(({ amount }) => amount > 1e-9 * all).sort((a, b) => b.amount - a.amount),
    misses: missed.map(({ cause, reason, isLaunched }) => ({ cause, reason, isLaunched })),
  };
}

/** The bill of each of some turns, for the calls that a filter keeps. */
export function getTurnBills(db: Db, filter: Filter, turns: readonly TurnKey[]): TurnBill[] {
  const keyOf = ({ session, number }: TurnKey): string => `${number} ${session}`;
  const rows = readTurns(db, filter, turns);
  const [spent, missed] = [groupBy(rows.spent, keyOf), groupBy(rows.missed, keyOf)];
  return turns.map(keyOf).map((key) => billOf({ spent: spent.get(key) ?? [], missed: missed.get(key) ?? [] }));
}
