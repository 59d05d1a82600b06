import type { BriefFigures } from "@/lib/features/agents/queries/briefs";
import type { Page } from "@/lib/server/page";
import type { Day } from "@/lib/util/days";

/** What the sections on briefs share. */
export interface Briefs {
  page: Page;
  totals: BriefFigures;
  weeks: (BriefFigures & { week: Day })[];
  partial: boolean[];
}
