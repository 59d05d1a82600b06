import { UserError } from "@/lib/errors";
import type { Report } from "./report";

/** Each is loaded when it is asked for, so that a command pays for one report's code only. */
const REPORTS = {
  // Tokens and Sessions
  totals: async () => (await import("./tables/usage")).totals,
  weekly: async () => (await import("./tables/usage")).weekly,
  "weekly-agents": async () => (await import("./tables/usage")).weeklyAgents,
  daily: async () => (await import("./tables/usage")).daily,
  "daily-agents": async () => (await import("./tables/usage")).dailyAgents,
  sessions: async () => (await import("./tables/usage")).sessions,
  turns: async () => (await import("./tables/session")).turns,
  calls: async () => (await import("./tables/session")).calls,
  breakdown: async () => (await import("./tables/tokens")).breakdown,
  cache: async () => (await import("./tables/tokens")).cache,
  requests: async () => (await import("./tables/tokens")).requests,
  "run-sizes": async () => (await import("./tables/tokens")).runSizes,
  // Limits
  limits: async () => (await import("./tables/limits")).limits,
  "limit-sessions": async () => (await import("./tables/limits")).limitSessions,
  throttles: async () => (await import("./tables/limits")).throttles,
  "last-five-hours": async () => (await import("./tables/limits")).lastFiveHours,
  quotas: async () => (await import("./tables/limits")).quotas,
  // Context
  ledger: async () => (await import("./tables/context")).ledger,
  "weekly-ledger": async () => (await import("./tables/context")).weeklyLedger,
  reach: async () => (await import("./tables/context")).reach,
  rereads: async () => (await import("./tables/loads")).rereads,
  occurrences: async () => (await import("./tables/loads")).occurrences,
  "whole-reads": async () => (await import("./tables/loads")).wholeReads,
  "repeated-reads": async () => (await import("./tables/loads")).repeatedReads,
  "file-sizes": async () => (await import("./tables/loads")).fileSizes,
  "cache-misses": async () => (await import("./tables/cache-misses")).cacheMisses,
  "missed-calls": async () => (await import("./tables/cache-misses")).missedCalls,
  "context-sizes": async () => (await import("./tables/context-sizes")).contextSizes,
  "large-contexts": async () => (await import("./tables/context-sizes")).largeContexts,
  compactions: async () => (await import("./tables/context-sizes")).compactions,
  prefix: async () => (await import("./tables/prefixes")).prefix,
  "weekly-prefix": async () => (await import("./tables/prefixes")).weeklyPrefix,
  // Agents
  agents: async () => (await import("./tables/agents")).agents,
  launches: async () => (await import("./tables/agents")).launches,
  briefs: async () => (await import("./tables/agents")).briefs,
  "weekly-briefs": async () => (await import("./tables/agents")).weeklyBriefs,
  "brief-budgets": async () => (await import("./tables/agents")).briefBudgets,
  "fan-outs": async () => (await import("./tables/agents")).fanOuts,
  "repeated-work": async () => (await import("./tables/agents")).repeatedWork,
  "model-tiers": async () => (await import("./tables/agents")).modelTiers,
  // Setup
  skills: async () => (await import("./tables/setup")).skills,
  "skills-by-project": async () => (await import("./tables/setup")).skillsByProject,
  mcp: async () => (await import("./tables/setup")).mcp,
  "mcp-by-project": async () => (await import("./tables/setup")).mcpByProject,
  uses: async () => (await import("./tables/setup")).uses,
  carriers: async () => (await import("./tables/setup")).carriers,
  "to-remove": async () => (await import("./tables/setup")).toRemove,
  instructions: async () => (await import("./tables/setup")).instructions,
  "weekly-instructions": async () => (await import("./tables/setup")).weeklyInstructions,
  hooks: async () => (await import("./tables/setup-hooks")).hooks,
  "weekly-hooks": async () => (await import("./tables/setup-hooks")).weeklyHooks,
  "hook-moves": async () => (await import("./tables/setup-hooks")).hookMoves,
  "hook-blocks": async () => (await import("./tables/setup-hooks")).hookBlocks,
  "hook-text": async () => (await import("./tables/setup-hooks")).hookText,
  "hook-refusals": async () => (await import("./tables/setup-hooks")).hookRefusals,
  // Rules
  breaches: async () => (await import("./tables/rules")).breaches,
  "breach-list": async () => (await import("./tables/rules")).breachList,
  offload: async () => (await import("./tables/rules")).offload,
  // Savings
  savings: async () => (await import("./tables/savings")).savings,
  actions: async () => (await import("./tables/savings")).actions,
  // Changes
  change: async () => (await import("./tables/changes")).change,
  "change-metrics": async () => (await import("./tables/changes")).changeMetrics,
  "change-agents": async () => (await import("./tables/changes")).changeAgents,
  "change-factors": async () => (await import("./tables/changes")).changeFactors,
  changes: async () => (await import("./tables/changes")).changes,
  "runs-needed": async () => (await import("./tables/changes")).runsNeeded,
  review: async () => (await import("./tables/review")).review,
} satisfies Record<string, () => Promise<Report>>;

export type ReportName = keyof typeof REPORTS;
export const REPORT_NAMES = Object.keys(REPORTS) as ReportName[];

/** The server runs these in the replay worker. */
export const REPLAYED_REPORTS: readonly ReportName[] = ["savings", "actions", "review", "model-tiers"];

export async function loadReport(name: string): Promise<Report> {
  const known = REPORT_NAMES.find((candidate) => candidate === name);
  if (!known) throw new UserError(`There is no report named "${name}". Choose one of: ${REPORT_NAMES.join(", ")}.`);
  return REPORTS[known]();
}
