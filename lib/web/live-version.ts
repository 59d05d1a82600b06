import type { Db } from "@/db/connection";
import { getArchiveVersion } from "@/lib/queries/archive-version";
import { isRunning, watcherStatus } from "@/lib/watch/status";
import { isDemo } from "./environment";

/** Changes whenever an open page would look different: with the archive, the watcher's health, or a restart. */
export function liveVersion(db: Db): string {
  const status = watcherStatus();
  const { fault } = status;
  const health = fault ? `${fault.at}${isRunning(status) ? "+" : "-"}` : "";
  return [process.pid, Number(isDemo()), getArchiveVersion(db), health].join(":");
}
