import type { Db } from "@/db/connection";
import { factId } from "@/lib/facts/ids";
import { getArchiveVersion } from "@/lib/queries/archive-version";
import { isRunning } from "@/lib/watch/status";
import { isDemo } from "./environment";
import { runtime } from "./runtime";

/** Changes whenever an open page would look different: with the archive, the watcher's health, or a restart. */
export function liveVersion(db: Db): string {
  const status = runtime().watcher;
  const { fault } = status;
  const health = fault ? `${fault.at}${isRunning(status) ? "+" : "-"}` : "";
  return [process.pid, Number(isDemo()), getArchiveVersion(db), health, factId(status.settingsProblem ?? "")].join(":");
}
