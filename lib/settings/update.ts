import writeFileAtomic from "write-file-atomic";
import { settingsPath } from "./data-folder";
import { parseSettings, readSettings } from "./file";
import type { Settings } from "./schema";

/** Checks the result before it writes, so that a bad value leaves the file as it was. */
export function updateSettings(dataFolder: string, change: (current: Settings) => Partial<Settings>): Settings {
  const current = readSettings(dataFolder);
  const next = parseSettings({ ...current, ...change(current) });
  writeFileAtomic.sync(settingsPath(dataFolder), `${JSON.stringify(next, null, 2)}\n`, { mode: 0o600 });
  return next;
}
