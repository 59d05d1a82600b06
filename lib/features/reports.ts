import type { ReportDeclaration } from "@/lib/query/report";
import { UserError } from "@/lib/util/errors";
import { REPORTS as agents } from "./agents/reports";
import { REPORTS as alerts } from "./alerts/reports";
import { REPORTS as changes } from "./changes/reports";
import { REPORTS as context } from "./context/reports";
import { REPORTS as hooks } from "./hooks/reports";
import { REPORTS as limits } from "./limits/reports";
import { REPORTS as now } from "./now/reports";
import { REPORTS as review } from "./review/reports";
import { REPORTS as rules } from "./rules/reports";
import { REPORTS as savings } from "./savings/reports";
import { REPORTS as sessions } from "./sessions/reports";
import { REPORTS as setup } from "./setup/reports";
import { REPORTS as tokens } from "./tokens/reports";

const DECLARED = {
  ...tokens,
  ...sessions,
  ...now,
  ...alerts,
  ...limits,
  ...context,
  ...agents,
  ...setup,
  ...rules,
  ...hooks,
  ...savings,
  ...changes,
  ...review,
};

export type ReportName = keyof typeof DECLARED;

/** All that the command, its help and the server know of reports. */
export const REPORTS: Record<ReportName, ReportDeclaration> = DECLARED;
export const REPORT_NAMES = Object.keys(REPORTS) as ReportName[];

export function reportNamed(name: string): ReportDeclaration {
  if (Object.hasOwn(REPORTS, name)) return REPORTS[name as ReportName];
  throw new UserError(`There is no report named "${name}". Choose one of: ${REPORT_NAMES.join(", ")}.`);
}
