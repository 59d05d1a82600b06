import { readdirSync, realpathSync } from "node:fs";
import { join, sep } from "node:path";
import type { Db } from "@/db/connection";
import { sources } from "@/db/schema/facts";
import { processFiles } from "@/lib/clients/claude-code/processes";
import { asObject } from "@/lib/clients/json";
import type { ProcessFiles, ProcessRecord } from "@/lib/clients/processes";
import { cachedUntilChanged } from "@/lib/query/cache/until-changed";
import { readJsonFile } from "@/lib/util/json-file";
import { checkProcess } from "./process-check";

/** What the clients' own files say, by session. */
export interface Processes {
  running: Map<string, ProcessRecord>;
  /** Sessions whose process cannot be checked from here. */
  elsewhere: Set<string>;
  /** Folders of transcripts, with a final slash, in which any other session has ended. */
  covered: string[];
}

const getSourceFolders = cachedUntilChanged((db: Db) => db.select({ folder: sources.folder }).from(sources).all());

export function readProcesses(db: Db): Processes {
  const found: Processes = { running: new Map(), elsewhere: new Set(), covered: [] };
  for (const { folder } of getSourceFolders(db)) {
    const listing = list(processFiles, folder);
    if (!listing) continue;
    found.covered.push(listing.transcripts);
    for (const record of listing.paths.flatMap((path) => readRecord(processFiles, path) ?? [])) {
      const state = checkProcess(record);
      if (state === "elsewhere") found.elsewhere.add(record.session);
      // A session that was resumed in a second terminal has two.
      const isLatest = record.since >= (found.running.get(record.session)?.since ?? 0);
      if (state === "running" && isLatest) found.running.set(record.session, record);
    }
  }
  return found;
}

function list(files: ProcessFiles, source: string): { transcripts: string; paths: string[] } | null {
  const { processes, transcripts } = files.foldersOf(source);
  try {
    return {
      transcripts: `${realpathSync(transcripts).replaceAll(sep, "/")}/`,
      paths: readdirSync(processes, { withFileTypes: true })
        .filter((entry) => entry.isFile() && files.name.test(entry.name))
        .map(({ name }) => join(processes, name)),
    };
  } catch {
    return null;
  }
}

/** A file that is half written says nothing until the next look. */
function readRecord(files: ProcessFiles, path: string): ProcessRecord | null {
  try {
    return files.parse(asObject(readJsonFile(path)));
  } catch {
    return null;
  }
}
