import type { Db } from "@/db/connection";
import type { Filter } from "@/lib/query/filter";
import { compareText, groupBy } from "@/lib/util/collections";
import { type Carried, costliestFirst, getCarried } from "./carried";

/** CLAUDE.md, rules and AGENTS.md as they last were, costliest first. `name` is the path. */
export function getInstructionFiles(db: Db, filter: Filter): Carried[] {
  return getCarried(db, filter, "instructions").sort(costliestFirst);
}

/** Each file as it last was in each week in which it was sent. `group` is the week. */
export function getWeeklyInstructions(db: Db, filter: Filter, files = getInstructionFiles(db, filter)): Carried[] {
  const weekly = getCarried(db, filter, "instructions", { by: "week" });
  const weeksOf = groupBy(weekly, ({ name }) => name);
  // One rate for all of a file's weeks, so that its tokens move only when its text does.
  return files
    .flatMap(({ name, tokens, chars }) =>
      (weeksOf.get(name) ?? []).map((week) => (chars > 0 ? { ...week, tokens: (week.chars * tokens) / chars } : week)),
    )
    .sort((a, b) => compareText(a.group, b.group));
}
