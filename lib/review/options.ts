import type { Db } from "@/db/connection";
import { type Filter, parseChoice } from "@/lib/filter";
import { UNITS } from "@/lib/usage/usage";
import type { ReviewOptions } from "./review";
import { parseWeek } from "./weeks";

/** For what leaves the dashboard, so requests' text is left out unless `text=yes`. */
export function parseReviewOptions(db: Db, filter: Filter, params: URLSearchParams): ReviewOptions {
  return {
    week: parseWeek(db, filter, params),
    unit: parseChoice(params, "unit", UNITS, "billable"),
    withText: parseChoice(params, "text", ["yes", "no"], "no") === "yes",
  };
}
