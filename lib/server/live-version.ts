import type { Db } from "@/db/connection";
import { factId } from "@/lib/facts/ids";
import { isRunning } from "@/lib/ingest/watch/status";
import { getArchiveVersion } from "@/lib/query/cache/archive-version";
import { isDemo } from "./environment";
import { runtime } from "./runtime";

/** Changes whenever an open page would look different: with the archive, the watcher's health, or a restart. */
export function liveVersion(db: Db): string {
  const status = runtime().watcher;
  const { fault } = status;
  const health = fault ? `${fault.at}${isRunning(status) ? "+" : "-"}` : "";
  return [process.pid, Number(isDemo()), getArchiveVersion(db), health, factId(status.settingsProblem ?? "")].join(":");
}
