import type { Db } from "@/db/connection";
import { getTypicalRuns } from "@/lib/features/agents";
import { getSpan } from "@/lib/query/calendar";
import { everything } from "@/lib/query/filter";
import { addDays, weekOf } from "@/lib/util/days";
import { writeMedianDurations } from "./durations";
import { removeExpired } from "./state";

/** What the hook has no time for. It follows `tokentab sync`, which the end of every session runs. */
export function tendHookState(db: Db, dataFolder: string): void {
  removeExpired(dataFolder);
  const durations = getMedianDurations(db);
  if (Object.keys(durations).length > 0) writeMedianDurations(dataFolder, durations);
}

/** As far back as the Agents tab looks when it opens. */
const WEEKS = 12;

/** How long each type of agent has lately taken, in milliseconds. A workflow's phases are not launched by type. */
function getMedianDurations(db: Db): Record<string, number | null> {
  const all = everything("UTC");
  const last = getSpan(db, all)?.last;
  if (!last) return {};
  const recent = { ...all, from: addDays(weekOf(last), -7 * (WEEKS - 1)) };
  // A type that was not launched lately keeps the figure of all its history.
  const types = [all, recent].flatMap((filter) => getTypicalRuns(db, filter, "billable"));
  return Object.fromEntries(
    types.filter(({ phase }) => phase === null).map((type) => [type.agent, type.medianDurationMs]),
  );
}
