import type { Db } from "@/db/connection";
import { type Filter, parseChoice, parseUnit } from "@/lib/query/filter";
import type { ReviewOptions } from "./review";
import { parseWeek } from "./weeks";

/** For what leaves the dashboard, so requests' text is left out unless `text=yes`. */
export function parseReviewOptions(db: Db, filter: Filter, params: URLSearchParams): ReviewOptions {
  return {
    week: parseWeek(db, filter, params),
    unit: parseUnit(params),
    withText: parseChoice(params, "text", ["yes", "no"], "no") === "yes",
  };
}
