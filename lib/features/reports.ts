import { REPORTS as agents } from "@/lib/features/agents/reports";
import { REPORTS as alerts } from "@/lib/features/alerts/reports";
import { REPORTS as branches } from "@/lib/features/branches/reports";
import { REPORTS as changes } from "@/lib/features/changes/reports";
import { REPORTS as context } from "@/lib/features/context/reports";
import { REPORTS as hooks } from "@/lib/features/hooks/reports";
import { REPORTS as jobs } from "@/lib/features/jobs/reports";
import { REPORTS as labels } from "@/lib/features/labels/reports";
import { REPORTS as limits } from "@/lib/features/limits/reports";
import { REPORTS as now } from "@/lib/features/now/reports";
import { REPORTS as review } from "@/lib/features/review/reports";
import { REPORTS as rules } from "@/lib/features/rules/reports";
import { REPORTS as savings } from "@/lib/features/savings/reports";
import { REPORTS as sessions } from "@/lib/features/sessions/reports";
import { REPORTS as setup } from "@/lib/features/setup/reports";
import { REPORTS as tokens } from "@/lib/features/tokens/reports";
import { withLocalTimes } from "@/lib/query/local-times";
import { type ReportDeclaration, reportAmong } from "@/lib/query/report";

/** By the name of the feature's folder. */
export const REPORTS_BY_FEATURE = {
  tokens,
  sessions,
  branches,
  labels,
  jobs,
  now,
  alerts,
  limits,
  context,
  agents,
  setup,
  rules,
  hooks,
  savings,
  changes,
  review,
};

export type Feature = keyof typeof REPORTS_BY_FEATURE;
export type ReportName = { [Name in Feature]: keyof (typeof REPORTS_BY_FEATURE)[Name] }[Feature];

/** All that the command, its help and the server know of reports. */
export const REPORTS: Record<ReportName, ReportDeclaration> = Object.assign({}, ...Object.values(REPORTS_BY_FEATURE));
export const REPORT_NAMES = Object.keys(REPORTS) as ReportName[];

export function reportNamed(name: string): ReportDeclaration {
  return withLocalTimes(reportAmong(REPORTS, name));
}
