import { getRankedActions } from "@/lib/features/savings";
import type { Report } from "@/lib/query/report";
import { parseReviewOptions } from "./options";
import { getReview } from "./review";
import { toTable } from "./table";

export const review: Report = ({ db, filter, settings, params }) => {
  const week = getReview(db, filter, settings, parseReviewOptions(db, filter, params));
  return toTable(week, getRankedActions(db, week.filter, settings, week.savingUnit), settings.language ?? "en");
};
