import { getRankedActions } from "@/lib/features/savings";
import { type Report, type Reports, UNIT_PARAM as unit } from "@/lib/query/report";
import { parseReviewOptions } from "./options";
import { getReview } from "./review";
import { toTable } from "./table";

const review: Report = ({ db, filter, settings, params }) => {
  const week = getReview(db, filter, settings, parseReviewOptions(db, filter, params));
  return toTable(week, getRankedActions(db, week.filter, settings, week.savingUnit), settings.language ?? "en");
};

const week = { value: "day", description: "a day of the week (default: the latest finished week with a call)" };
const text = { value: ["no", "yes"], description: "include the text of requests" };

export const REPORTS = {
  review: { run: review, description: "The weekly review, as one table", params: { week, text, unit } },
} satisfies Reports;
