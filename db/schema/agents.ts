import { index, integer, real, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { OutputUnit } from "@/lib/analysis/briefs/quantities";
import type { RepeatKind } from "@/lib/features/agents/analysis/repeats";
import { filteredColumns } from "./columns";

/** One row for each launch, forks included. */
export const launches = sqliteTable(
  "launches",
  {
    ...filteredColumns(),
    /** Null where the brief was not stored or never seen. */
    bounded: integer({ mode: "boolean" }),
    /** These three hold the brief's words that matched. */
    stopCondition: text(),
    outputBudget: text(),
    timeBudget: text(),
    outputLimit: real(),
    outputUnit: text().$type<OutputUnit>(),
    timeLimitMs: integer(),
    /** Null where the agent never reported. Its tokens are an estimate. */
    reportTokens: integer(),
    reportWords: integer(),
    reportLines: integer(),
    /** Null without a budget that can be checked. */
    overOutput: integer({ mode: "boolean" }),
    overTime: integer({ mode: "boolean" }),
    /** What its prefix was charged, over all its calls. */
    prefixCost: real().notNull(),
    /** The first run of those launched together with it; null if it was launched alone. */
    fanOut: integer(),
    /** The first run of those in its fan-out that got much the same brief. */
    question: integer(),
  },
  (table) => [index("launches_run").on(table.runId)],
);

/** Work that several agents of a fan-out did. It hangs on the fan-out's first run. */
export const repeats = sqliteTable(
  "repeats",
  {
    ...filteredColumns(),
    kind: text().$type<RepeatKind>().notNull(),
    /** Null for the sum of those that cost too little to be listed. */
    target: text(),
    agents: integer().notNull(),
    /** These three count what came after the first agent's. */
    calls: integer().notNull(),
    tokens: integer().notNull(),
    cost: real().notNull(),
    /** The first run that repeated it. */
    repeatedBy: integer().notNull(),
  },
  (table) => [index("repeats_run").on(table.runId)],
);
