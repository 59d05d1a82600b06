import {
  type ClientSettings,
  readClientSettings,
  writeClientSettings,
} from "@/lib/features/hooks/install/client-settings";
import { printable } from "@/lib/util/text";

export type Change = (current: ClientSettings) => ClientSettings;

/** Prints the lines of `describe` that the change takes out and adds, then saves it. False if there are none. */
export function editClientSettings(
  path: string,
  change: Change,
  describe: (settings: ClientSettings) => string[],
  dryRun = false,
): boolean {
  const current = readClientSettings(path);
  const wanted = change(current);
  const [old, next] = [describe(current), describe(wanted)];
  const changes = [
    ...old.filter((line) => !next.includes(line)).map((line) => `- ${line}`),
    ...next.filter((line) => !old.includes(line)).map((line) => `+ ${line}`),
  ];
  if (changes.length === 0) return false;
  console.log([`${path}:`, ...changes].map(printable).join("\n"));
  if (dryRun) return true;
  const backup = writeClientSettings(path, wanted);
  console.log(`Saved, for Claude Code's next session.${backup ? ` The file as it was: ${backup}` : ""}`);
  return true;
}
