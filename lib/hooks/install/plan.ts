import type { Source } from "@/lib/ingest/sources";
import { commandLine } from "../command-line";
import { type HookEntry, SIGNATURE } from "./entries";

export const SYNC_EVENT = "SessionEnd";

const RULE_EVENTS = [
  { event: "PreToolUse", matcher: "Read|Agent|Task|Bash|Write|Edit|MultiEdit|NotebookEdit" },
  { event: "PostToolUse", matcher: "Bash" },
  // A context can cross its ceiling in a turn that uses none of those tools.
  { event: "Stop" },
];

/** The options that make another process, started in any folder, use this archive and these sources. */
export function archiveOptions(dataFolder: string, sources: readonly Source[]): string[] {
  const named = sources.map(({ name, folder, isNamed }) => (isNamed ? `${name}=${folder}` : folder));
  return ["--data", dataFolder, ...named.flatMap((source) => ["--source", source])];
}

/** The rules' hooks are the same whichever rules are set, so that changing a rule needs no new install. */
export function entriesFor(dataFolder: string, sources: readonly Source[], enforce: boolean): HookEntry[] {
  const sync = commandLine(["sync", "--background", ...archiveOptions(dataFolder, sources)]) + SIGNATURE;
  const command = commandLine(["hook", "--data", dataFolder]) + SIGNATURE;
  return [{ event: SYNC_EVENT, command: sync }, ...(enforce ? RULE_EVENTS : []).map((on) => ({ ...on, command }))];
}
