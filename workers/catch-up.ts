import { openArchive } from "@/db/connection";
import { explain } from "@/db/explain-error";
import type { ImportProgress } from "@/db/notes";
import { resolveSources, type Source } from "@/lib/ingest/sources";
import { sync } from "@/lib/ingest/sync";
import { readSettings } from "@/lib/settings/file";

// A process that makes one large import for the server.

export interface CatchUpJob {
  dataFolder: string;
  givenSources: Source[];
}

export type CatchUpMessage = { progress: ImportProgress } | { failure: string };

const server = process.ppid;

function tell(message: CatchUpMessage): void {
  // A server that was killed could not end this process, and an import is too busy to hear the channel close.
  if (process.ppid !== server) process.exit(1);
  process.send?.(message);
}

async function catchUp({ dataFolder, givenSources }: CatchUpJob): Promise<void> {
  const settings = readSettings(dataFolder);
  const db = openArchive(dataFolder);
  await sync(db, {
    sources: resolveSources(givenSources, settings),
    settings,
    workerScript: new URL("./importer.js", import.meta.url),
    onProgress: (progress) => tell({ progress }),
  });
  db.$client.close();
}

process.once("message", (job: CatchUpJob) => catchUp(job).catch((error) => tell({ failure: explain(error) })));
