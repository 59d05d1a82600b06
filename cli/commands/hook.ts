import { openArchive } from "@/db/connection";
import { loadSettings } from "@/lib/archive/settings";
import { commandLine } from "@/lib/features/hooks/command-line";
import { readClientSettings, writeClientSettings } from "@/lib/features/hooks/install/client-settings";
import {
  type HookEntry,
  type Installation,
  installedIn,
  NOTHING,
  withInstallation,
} from "@/lib/features/hooks/install/entries";
import { planInstallation } from "@/lib/features/hooks/install/plan";
import { type Scope, settingsFileOf } from "@/lib/features/hooks/install/scopes";
import { readRules } from "@/lib/features/hooks/read-rules";
import { printable } from "@/lib/util/text";
import { contextOf, type GlobalOptions } from "../context";
import { warnOfSettings } from "../sync-in-terminal";

interface InstallOptions extends GlobalOptions {
  scope: Scope;
  dryRun?: boolean;
}

export function install(options: InstallOptions): void {
  const { dataFolder, givenSources } = contextOf(options);
  // From here on imports run unseen, so the archive must have good settings to fall back on.
  if (!options.dryRun) warnOfSettings(loadSettings(openArchive(dataFolder)).problem?.message);
  const { enforce } = readRules(dataFolder);
  apply(planInstallation(dataFolder, givenSources, enforce), options);
  if (!enforce) console.log("To have hooks hold your rules too, enforce them on Setup and run this again.");
}

/** Reads none of tokentab's own files, so that it works however broken they are. */
export function uninstall(options: InstallOptions): void {
  apply(NOTHING, options);
}

function apply(wanted: Installation, { scope, dryRun }: InstallOptions): void {
  const path = settingsFileOf(scope);
  const current = readClientSettings(path);
  const changes = changesBetween(installedIn(current), wanted);
  if (changes.length === 0) {
    console.log(
      `Nothing to change: ${path} ${wanted.hooks.length > 0 ? "already has these" : "has none of tokentab's"} hooks.`,
    );
    return;
  }
  console.log([`${path}:`, ...changes].map(printable).join("\n"));
  if (dryRun) return;
  const backup = writeClientSettings(path, withInstallation(current, wanted));
  console.log(`Saved, for Claude Code's next session.${backup ? ` The file as it was: ${backup}` : ""}`);
}

function changesBetween(before: Installation, after: Installation): string[] {
  const [old, next] = [describe(before), describe(after)];
  return [
    ...old.filter((line) => !next.includes(line)).map((line) => `- ${line}`),
    ...next.filter((line) => !old.includes(line)).map((line) => `+ ${line}`),
  ];
}

function describe({ hooks, allowed }: Installation): string[] {
  return [...hooks.map(describeHook), ...allowed.map((rule) => `Allowed without asking: ${rule}`)];
}

function describeHook({ event, matcher, program, args, needsShell }: HookEntry): string {
  const command = commandLine([...program, ...args], "posix");
  return `${event}${matcher ? ` (${matcher})` : ""}${needsShell ? ", through a shell" : ""}: ${command}`;
}
