import { and, count, eq } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { reads } from "@/db/schema/context";
import { runs } from "@/db/schema/sessions";
import { events, spend } from "@/db/schema/spend";
import { clientLabel } from "@/lib/clients/registry";
import { rowsWithin, runsStartedWithin } from "@/lib/query/scope";
import { total } from "@/lib/query/sums";
import { sumBy } from "@/lib/util/collections";
import type { Circumstances, Mix } from "../analysis/factors";
import { type ComparedSet, inSessions } from "./compared-set";

/** What one side of a comparison was made of, and how often its work went wrong. */
export function getCircumstances(db: Db, set: ComparedSet): Circumstances {
  const keys = { model: spend.model, project: runs.project, client: runs.client, version: runs.clientVersion };
  const { calls, unprovenCalls, requests } = spend;
  const spent = db
    .select({ ...keys, calls: total(calls), unproven: total(unprovenCalls), requests: total(requests) })
    .from(runs)
    .crossJoin(spend)
    .where(and(rowsWithin(spend, set), inSessions(set)))
    .groupBy(...Object.values(keys))
    .all();
  const agents = db
    .select({ name: runs.agent, weight: count(), tools: total(runs.toolCalls), errors: total(runs.toolErrors) })
    .from(runs)
    .where(and(runsStartedWithin(set), inSessions(set)))
    .groupBy(runs.agent)
    .all();
  const interrupts = db
    .select({ count: count() })
    .from(events)
    .crossJoin(runs)
    .where(and(rowsWithin(events, set), inSessions(set), eq(events.kind, "interrupt"), eq(runs.role, "main")))
    .get();
  const fileReads = db
    .select({ count: total(reads.repeat), total: count() })
    .from(runs)
    .crossJoin(reads)
    .where(and(rowsWithin(reads, set), inSessions(set), eq(reads.isFile, true)))
    .get();

  const byCalls = (nameOf: (row: (typeof spent)[number]) => string): Mix =>
    spent.map((row) => ({ name: nameOf(row), weight: row.calls }));
  return {
    mixes: {
      agent: agents,
      model: byCalls((row) => row.model),
      project: byCalls((row) => row.project),
      version: byCalls((row) => `${clientLabel(row.client)} ${row.version ?? ""}`.trim()),
    },
    unproven: { count: sumBy(spent, (row) => row.unproven), total: sumBy(spent, (row) => row.calls) },
    signs: {
      toolErrors: { count: sumBy(agents, (row) => row.errors), total: sumBy(agents, (row) => row.tools) },
      interruptions: { count: interrupts?.count ?? 0, total: sumBy(spent, (row) => row.requests) },
      repeatedReads: fileReads ?? { count: 0, total: 0 },
    },
  };
}
