import type { Db } from "@/db/connection";
import { amountIn, sumUsage, type Unit, type Usage, unitTold } from "@/lib/facts/usage";
import { countLabels, type LabelCount, type Labelled, withLabels } from "@/lib/features/labels";
import type { Filter } from "@/lib/query/filter";
import { maxBy, sortedBy } from "@/lib/util/collections";
import { type FoundSession, searchSessions } from "./session-search";

export const SESSION_SORTS = [
  "started",
  "amount",
  "cost",
  "calls",
  "requests",
  "launches",
  "title",
  "source",
  "project",
] as const;
export type SessionSort = (typeof SESSION_SORTS)[number];

interface SessionQuestion {
  search: string;
  unit: Unit;
  sort: SessionSort;
  descending: boolean;
  offset: number;
  limit: number;
}

/** One page of the sessions that a search finds, and what is said of them all. */
export interface SessionPage {
  rows: (FoundSession & Labelled)[];
  count: number;
  total: Usage;
  largest: FoundSession | undefined;
  labels: LabelCount[];
}

export function getSessionPage(db: Db, filter: Filter, asked: SessionQuestion): SessionPage {
  const { search, unit, sort, descending, offset, limit } = asked;
  const found = searchSessions(db, filter, search);
  const sortValue = (row: FoundSession): string | number => {
    if (sort === "requests") return row.requests + row.scriptedRequests;
    return sort === "amount" ? amountIn(unit, row) : sort === "started" ? row.startedAt : row[sort];
  };
  const total = sumUsage(found);
  const told = unitTold(unit, total);
  return {
    rows: withLabels(db, sortedBy(found, sortValue, descending).slice(offset, offset + limit)),
    count: found.length,
    total,
    largest: maxBy(found, (row) => amountIn(told, row)),
    labels: countLabels(db, found),
  };
}
