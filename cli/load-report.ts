import type { Feature } from "@/lib/features/reports";
import { withLocalTimes } from "@/lib/query/local-times";
import { type ReportDeclaration, type Reports, reportAmong } from "@/lib/query/report";
import { REPORT_LIST } from "./options/report-list";

const LOADERS: Record<Feature, () => Promise<{ REPORTS: Reports }>> = {
  agents: () => import("@/lib/features/agents/reports"),
  alerts: () => import("@/lib/features/alerts/reports"),
  branches: () => import("@/lib/features/branches/reports"),
  changes: () => import("@/lib/features/changes/reports"),
  context: () => import("@/lib/features/context/reports"),
  hooks: () => import("@/lib/features/hooks/reports"),
  jobs: () => import("@/lib/features/jobs/reports"),
  labels: () => import("@/lib/features/labels/reports"),
  limits: () => import("@/lib/features/limits/reports"),
  now: () => import("@/lib/features/now/reports"),
  review: () => import("@/lib/features/review/reports"),
  rules: () => import("@/lib/features/rules/reports"),
  savings: () => import("@/lib/features/savings/reports"),
  sessions: () => import("@/lib/features/sessions/reports"),
  setup: () => import("@/lib/features/setup/reports"),
  tokens: () => import("@/lib/features/tokens/reports"),
};

/** Loads its own feature, and no other. */
export async function loadReport(name: string): Promise<ReportDeclaration> {
  const { REPORTS } = await LOADERS[reportAmong(REPORT_LIST, name).feature as Feature]();
  return withLocalTimes(reportAmong(REPORTS, name));
}
