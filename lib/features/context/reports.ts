import type { Reports } from "@/lib/query/report";
import { MISS_CAUSES, PAUSE_BANDS } from "./analysis/cache-misses";
import { GROUPINGS } from "./queries/item-source";
import { cacheMisses, missedCalls } from "./reports/cache-misses";
import { ledger, reach, weeklyLedger } from "./reports/context";
import { compactions, contextSizes, largeContexts } from "./reports/context-sizes";
import { prefix, weeklyPrefix } from "./reports/prefixes";
import { fileSizes, occurrences, repeatedReads, rereads, wholeReads } from "./reports/rankings";

const by = { value: GROUPINGS, description: "what is ranked" };
const name = { value: "name", description: "only this file or row of the ranking" };
const lines = { value: "number", description: "a file is large above this many lines" };
const threshold = { value: "percent", description: "a context is large above this share of its window" };
const cause = { value: MISS_CAUSES, description: "only this cause" };
const reason = { value: "reason", description: "only this reason, as the API gave it" };
const pause = { value: PAUSE_BANDS, description: "only this band of pauses" };

export const REPORTS = {
  ledger: { run: ledger, description: "All tokens and cost, by what put them in the context" },
  "weekly-ledger": { run: weeklyLedger, description: "The ledger by week" },
  reach: { run: reach, description: "Input, by what can reduce it" },
  rereads: {
    run: rereads,
    description: "Tools, files or commands, by the cost of re-reading their results",
    params: { by, lines },
  },
  occurrences: {
    run: occurrences,
    description: "Each time that one row of rereads entered a context",
    params: { by, name, lines },
  },
  "whole-reads": { run: wholeReads, description: "Large files that were read whole", params: { lines } },
  "repeated-reads": { run: repeatedReads, description: "Files that were read again in one context", params: { lines } },
  "file-sizes": { run: fileSizes, description: "The length of large files, by day", params: { name, lines } },
  "cache-misses": {
    run: cacheMisses,
    description: "What cache misses cost, by cause or by pause",
    params: { by: { ...by, value: ["cause", "pause"] } },
  },
  "missed-calls": {
    run: missedCalls,
    description: "Each call that missed the cache",
    params: { cause, reason, pause },
  },
  "context-sizes": {
    run: contextSizes,
    description: "Calls and their cost, by the size of their context",
    params: { threshold },
  },
  "large-contexts": { run: largeContexts, description: "Each run whose context grew large", params: { threshold } },
  compactions: { run: compactions, description: "Each compaction, with the context before and after" },
  prefix: { run: prefix, description: "What a run starts with, by project and agent type" },
  "weekly-prefix": { run: weeklyPrefix, description: "The median prefix by week, project and agent type" },
} satisfies Reports;
