import { parseReviewOptions } from "@/lib/review/options";
import { getReview } from "@/lib/review/review";
import { toTable } from "@/lib/review/table";
import { getRankedActions } from "@/lib/savings/ranked-actions";
import type { Report } from "../report";

export const review: Report = ({ db, filter, settings, params }) => {
  const week = getReview(db, filter, settings, parseReviewOptions(db, filter, params));
  return toTable(week, getRankedActions(db, week.filter, settings, week.savingUnit), settings.language ?? "en");
};
