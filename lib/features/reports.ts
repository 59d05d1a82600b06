import type { Report } from "@/lib/query/report";
import { UserError } from "@/lib/util/errors";

/** Each is loaded when it is asked for, so that a command pays for one report's code only. */
const REPORTS = {
  // Tokens and Sessions
  totals: async () => (await import("@/lib/features/tokens/reports/usage")).totals,
  weekly: async () => (await import("@/lib/features/tokens/reports/usage")).weekly,
  "weekly-agents": async () => (await import("@/lib/features/tokens/reports/usage")).weeklyAgents,
  daily: async () => (await import("@/lib/features/tokens/reports/usage")).daily,
  "daily-agents": async () => (await import("@/lib/features/tokens/reports/usage")).dailyAgents,
  sessions: async () => (await import("@/lib/features/tokens/reports/usage")).sessions,
  turns: async () => (await import("@/lib/features/sessions/reports")).turns,
  calls: async () => (await import("@/lib/features/sessions/reports")).calls,
  breakdown: async () => (await import("@/lib/features/tokens/reports/tokens")).breakdown,
  cache: async () => (await import("@/lib/features/tokens/reports/tokens")).cache,
  requests: async () => (await import("@/lib/features/tokens/reports/tokens")).requests,
  "run-sizes": async () => (await import("@/lib/features/tokens/reports/tokens")).runSizes,
  // Limits
  limits: async () => (await import("@/lib/features/limits/reports")).limits,
  "limit-sessions": async () => (await import("@/lib/features/limits/reports")).limitSessions,
  throttles: async () => (await import("@/lib/features/limits/reports")).throttles,
  "last-five-hours": async () => (await import("@/lib/features/limits/reports")).lastFiveHours,
  quotas: async () => (await import("@/lib/features/limits/reports")).quotas,
  // Context
  ledger: async () => (await import("@/lib/features/context/reports/context")).ledger,
  "weekly-ledger": async () => (await import("@/lib/features/context/reports/context")).weeklyLedger,
  reach: async () => (await import("@/lib/features/context/reports/context")).reach,
  rereads: async () => (await import("@/lib/features/context/reports/loads")).rereads,
  occurrences: async () => (await import("@/lib/features/context/reports/loads")).occurrences,
  "whole-reads": async () => (await import("@/lib/features/context/reports/loads")).wholeReads,
  "repeated-reads": async () => (await import("@/lib/features/context/reports/loads")).repeatedReads,
  "file-sizes": async () => (await import("@/lib/features/context/reports/loads")).fileSizes,
  "cache-misses": async () => (await import("@/lib/features/context/reports/cache-misses")).cacheMisses,
  "missed-calls": async () => (await import("@/lib/features/context/reports/cache-misses")).missedCalls,
  "context-sizes": async () => (await import("@/lib/features/context/reports/context-sizes")).contextSizes,
  "large-contexts": async () => (await import("@/lib/features/context/reports/context-sizes")).largeContexts,
  compactions: async () => (await import("@/lib/features/context/reports/context-sizes")).compactions,
  prefix: async () => (await import("@/lib/features/context/reports/prefixes")).prefix,
  "weekly-prefix": async () => (await import("@/lib/features/context/reports/prefixes")).weeklyPrefix,
  // Agents
  agents: async () => (await import("@/lib/features/agents/reports")).agents,
  launches: async () => (await import("@/lib/features/agents/reports")).launches,
  briefs: async () => (await import("@/lib/features/agents/reports")).briefs,
  "weekly-briefs": async () => (await import("@/lib/features/agents/reports")).weeklyBriefs,
  "brief-budgets": async () => (await import("@/lib/features/agents/reports")).briefBudgets,
  "fan-outs": async () => (await import("@/lib/features/agents/reports")).fanOuts,
  "repeated-work": async () => (await import("@/lib/features/agents/reports")).repeatedWork,
  "model-tiers": async () => (await import("@/lib/features/agents/reports")).modelTiers,
  // Setup
  skills: async () => (await import("@/lib/features/setup/reports/setup")).skills,
  "skills-by-project": async () => (await import("@/lib/features/setup/reports/setup")).skillsByProject,
  mcp: async () => (await import("@/lib/features/setup/reports/setup")).mcp,
  "mcp-by-project": async () => (await import("@/lib/features/setup/reports/setup")).mcpByProject,
  uses: async () => (await import("@/lib/features/setup/reports/setup")).uses,
  carriers: async () => (await import("@/lib/features/setup/reports/setup")).carriers,
  "to-remove": async () => (await import("@/lib/features/setup/reports/setup")).toRemove,
  instructions: async () => (await import("@/lib/features/setup/reports/setup")).instructions,
  "weekly-instructions": async () => (await import("@/lib/features/setup/reports/setup")).weeklyInstructions,
  hooks: async () => (await import("@/lib/features/setup/reports/setup-hooks")).hooks,
  "weekly-hooks": async () => (await import("@/lib/features/setup/reports/setup-hooks")).weeklyHooks,
  "hook-moves": async () => (await import("@/lib/features/setup/reports/setup-hooks")).hookMoves,
  "hook-blocks": async () => (await import("@/lib/features/setup/reports/setup-hooks")).hookBlocks,
  "hook-text": async () => (await import("@/lib/features/setup/reports/setup-hooks")).hookText,
  "hook-refusals": async () => (await import("@/lib/features/setup/reports/setup-hooks")).hookRefusals,
  // Rules
  breaches: async () => (await import("@/lib/features/rules/reports")).breaches,
  "breach-list": async () => (await import("@/lib/features/rules/reports")).breachList,
  offload: async () => (await import("@/lib/features/rules/reports")).offload,
  // Savings
  savings: async () => (await import("@/lib/features/savings/reports")).savings,
  actions: async () => (await import("@/lib/features/savings/reports")).actions,
  // Changes
  change: async () => (await import("@/lib/features/changes/reports")).change,
  "change-metrics": async () => (await import("@/lib/features/changes/reports")).changeMetrics,
  "change-agents": async () => (await import("@/lib/features/changes/reports")).changeAgents,
  "change-factors": async () => (await import("@/lib/features/changes/reports")).changeFactors,
  changes: async () => (await import("@/lib/features/changes/reports")).changes,
  "runs-needed": async () => (await import("@/lib/features/changes/reports")).runsNeeded,
  review: async () => (await import("@/lib/features/review/reports")).review,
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
