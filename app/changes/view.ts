import type { Periods } from "@/lib/analysis/comparison/periods";
import type { Change } from "@/lib/changes/recorded";
import type { Pair, Study } from "@/lib/changes/study";
import type { Metric } from "@/lib/usage/metrics";
import type { Page } from "@/lib/web/page";

/** What the sections of a comparison share, whether it is of two periods or of two sets of sessions. */
export interface StudyView {
  page: Page;
  study: Study;
  metric: Metric;
  /** Null for sets. */
  periods: Periods | null;
  /** The other recorded changes within them. */
  crossed: Change[];
  sideNames: Pair<string>;
  /** A report on this comparison. */
  csvHref(report: string): string;
}
