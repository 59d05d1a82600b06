import type { Db } from "@/db/connection";
import { factId } from "@/lib/facts/ids";
import { isRunning } from "@/lib/ingest/watch/status";
import { isDemo } from "./environment";
import { runtime } from "./runtime";
import { getUnderWay } from "./under-way";

/** Changes whenever an open page would look different: with the archive, a session's state, the watcher's health, or a restart. */
export function liveVersion(db: Db, archiveVersion: string): string {
  const status = runtime().watcher;
  const { fault } = status;
  const health = fault ? `${fault.at}${isRunning(status) ? "+" : "-"}` : "";
  const states = getUnderWay(db).map(({ session, status, waitingFor, since }) => [session, status, waitingFor, since]);
  return [process.pid, Number(isDemo()), archiveVersion, health, factId(`${status.settingsProblem}${states}`)].join(
    ":",
  );
}
