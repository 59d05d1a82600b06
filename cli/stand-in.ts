import { setTimeout as sleep } from "node:timers/promises";
import type { Db } from "@/db/connection";
import { discover, placesOf } from "@/lib/ingest/discover";
import { isArchiveEmpty } from "@/lib/queries/health/is-archive-empty";
import type { Context } from "./context";
import { showArchive } from "./page-source";
import { whereWeLooked } from "./sync-in-terminal";

const POLL_MS = 250;

/** With no transcripts and an empty archive, shows the demo until the watcher has imported a file. */
export async function standInWithDemo(db: Db, context: Context): Promise<void> {
  if (!isArchiveEmpty(db) || discover(placesOf(context.sources)).files > 0) return;
  console.error(`${whereWeLooked(context.sources)}\nUntil there are some, the dashboard shows a demo.`);
  const { createDemoArchive } = await import("./demo-archive");
  showArchive(await createDemoArchive(context.givenZone ?? context.settings.timeZone ?? undefined), {
    awaiting: context,
  });
  void showOnceFilled(db, context);
}

async function showOnceFilled(db: Db, context: Context): Promise<void> {
  while (isArchiveEmpty(db)) await sleep(POLL_MS);
  showArchive(context);
  console.error("Found transcripts. The dashboard now shows them instead of the demo.");
}
