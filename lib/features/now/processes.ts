import { readdirSync, realpathSync } from "node:fs";
import { join, sep } from "node:path";
import { LRUCache } from "lru-cache";
import type { Db } from "@/db/connection";
import { sources } from "@/db/schema/facts";
import { asObject } from "@/lib/clients/json";
import type { ProcessFiles, ProcessRecord } from "@/lib/clients/processes";
import { CLIENTS } from "@/lib/clients/registry";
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
  const listings = getSourceFolders(db).flatMap(({ folder }) =>
    CLIENTS.flatMap(({ processFiles }) => (processFiles && list(processFiles, folder)) ?? []),
  );
  const found: Processes = {
    running: new Map(),
    elsewhere: new Set(),
    covered: listings.map((one) => one.transcripts),
  };
  // A session that was resumed in a second terminal has two records: the latest holds.
  for (const record of listings.flatMap(({ records }) => records).sort((a, b) => a.since - b.since)) {
    const state = checkProcess(record);
    if (state === "elsewhere") found.elsewhere.add(record.session);
    if (state === "running") found.running.set(record.session, record);
  }
  return found;
}

/** Null where the source has no such folders, or they cannot be read. */
function list(files: ProcessFiles, source: string): { transcripts: string; records: ProcessRecord[] } | null {
  const { processes, transcripts } = files.foldersOf(source);
  try {
    return {
      transcripts: `${realpathSync(transcripts).replaceAll(sep, "/")}/`,
      records: readdirSync(processes, { withFileTypes: true })
        .filter((entry) => entry.isFile() && files.name.test(entry.name))
        .flatMap(({ name }) => readRecord(files, join(processes, name)) ?? []),
    };
  } catch {
    return null;
  }
}

const lastRead = new LRUCache<string, ProcessRecord>({ max: 200 });

/** A file that is caught half written still says what it last did, or its session would blink. */
function readRecord(files: ProcessFiles, path: string): ProcessRecord | undefined {
  try {
    const record = files.parse(asObject(readJsonFile(path)));
    if (record) lastRead.set(path, record);
  } catch {}
  return lastRead.get(path);
}
