import { openArchive } from "@/db/connection";
import { sync } from "@/lib/ingest/sync";
import type { Source } from "@/lib/settings/sources";
import { takeJob, tell } from "./child/take-job";

// A process that makes one large import for the server.

export interface CatchUpJob {
  dataFolder: string;
  givenSources: Source[];
}

takeJob(async ({ dataFolder, givenSources }: CatchUpJob) => {
  const db = openArchive(dataFolder);
  await sync(db, {
    givenSources,
    workerScript: new URL("./importer.js", import.meta.url),
    onProgress: (progress) => tell({ progress }),
  });
  db.$client.close();
});
