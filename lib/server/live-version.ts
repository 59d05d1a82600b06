import { factId } from "@/lib/facts/ids";
import { isRunning } from "@/lib/ingest/watch/status";
import { isDemo } from "./environment";
import { runtime } from "./runtime";

/** Changes whenever an open page would look different: with the archive, the watcher's health, or a restart. */
export function liveVersion(archiveVersion: string): string {
  const status = runtime().watcher;
  const { fault } = status;
  const health = fault ? `${fault.at}${isRunning(status) ? "+" : "-"}` : "";
  return [process.pid, Number(isDemo()), archiveVersion, health, factId(status.settingsProblem ?? "")].join(":");
}
