import { existsSync, mkdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { backUp } from "@/db/backup";
import { archivePath, openArchive } from "@/db/connection";
import { checkIntegrity } from "@/db/damage";
import { setNote } from "@/db/notes";
import { loadSettings } from "@/lib/archive/settings";
import { getOffloadEntries } from "@/lib/features/hooks/offload/totals";
import { importReadings } from "@/lib/features/status-line/upkeep";
import { resolveDataFolder } from "@/lib/settings/data-folder";
import { UserError } from "@/lib/util/errors";
import type { GlobalOptions } from "../context";
import { warnOfSettings } from "../sync-in-terminal";

export function backup(file: string, options: GlobalOptions): void {
  const dataFolder = resolveDataFolder(options.data);
  if (!existsSync(archivePath(dataFolder))) throw new UserError(`There is no archive in ${dataFolder}.`);
  const db = openArchive(dataFolder);
  const sqlite = db.$client;
  checkIntegrity(sqlite);
  warnOfSettings(loadSettings(db).problem?.message);
  importReadings(db);
  setNote(db, "offloads", getOffloadEntries(db));
  const path = resolve(file);
  mkdirSync(dirname(path), { recursive: true });
  backUp(sqlite, path);
  sqlite.close();
  console.error(`Saved the archive, with its settings, as ${path}.`);
}
