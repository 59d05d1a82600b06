import { parse } from "node:path";
import { archiveOptions, noteRun, startInBackground } from "@/lib/features/hooks";
import { contextOf, type GlobalOptions } from "../context";

export function syncInBackground(options: GlobalOptions): void {
  const { dataFolder, givenSources } = contextOf(options);
  // The session's own folder may be a worktree that is about to be removed.
  startInBackground(["sync", "--for-hook", ...archiveOptions(dataFolder, givenSources)], parse(process.execPath).root);
}

/** Nobody sees that process, so it leaves word of how it ended. */
export async function syncForHook(options: GlobalOptions): Promise<void> {
  const { dataFolder } = contextOf(options);
  process.on("exit", (code) => noteRun(dataFolder, "hook", code === 0 ? "done" : "failed"));
  // Both at once: an upgrade may replace the files during a long import.
  const [{ syncOnce }, { pushIfSetUp }] = await Promise.all([import("./sync"), import("./push")]);
  await syncOnce(options);
  await pushIfSetUp(dataFolder);
}
