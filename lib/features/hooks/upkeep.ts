import type { Db } from "@/db/connection";
import { writeMedianDurations } from "./durations";
import { getMedianDurations } from "./median-durations";
import { removeExpired } from "./state";

/** What the hook has no time for. It follows `tokentab sync`, which the end of every session runs. */
export function tendHookState(db: Db, dataFolder: string): void {
  removeExpired(dataFolder);
  const durations = getMedianDurations(db);
  if (Object.keys(durations).length > 0) writeMedianDurations(dataFolder, durations);
}
