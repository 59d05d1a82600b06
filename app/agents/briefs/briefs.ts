import type { BriefFigures } from "@/lib/queries/agents/briefs";
import type { Day } from "@/lib/time/days";
import type { Page } from "@/lib/web/page";

/** What the sections on briefs share. */
export interface Briefs {
  page: Page;
  totals: BriefFigures;
  weeks: (BriefFigures & { week: Day })[];
  partial: boolean[];
}
