// The build runs this file and bundles its value, so that a command knows of every report without loading any.
import { REPORTS_BY_FEATURE } from "@/lib/features/reports";
import type { Reports } from "@/lib/query/report";

export const REPORT_LIST = Object.fromEntries(
  Object.entries<Reports>(REPORTS_BY_FEATURE).flatMap(([feature, reports]) =>
    Object.entries(reports).map(([name, { description, params = {} }]) => [name, { feature, description, params }]),
  ),
);
