import { dataOption } from "../command-line";
import { readClientSettings } from "./client-settings";
import { ourEntries } from "./entries";
import { SYNC_EVENT } from "./plan";
import { settingsFileOf } from "./scopes";

/** Only the user's settings are looked at: a server cannot know which projects have their own. */
function isInstalled(event: string, dataFolder: string): boolean {
  try {
    const entries = ourEntries(readClientSettings(settingsFileOf("user")));
    return entries.some((entry) => entry.event === event && entry.command.includes(dataOption(dataFolder)));
  } catch {
    // Claude Code runs no hook from a file that it cannot read either.
    return false;
  }
}

/** Whether Claude Code syncs this archive when a session ends. */
export function isSyncHookInstalled(dataFolder: string): boolean {
  return isInstalled(SYNC_EVENT, dataFolder);
}

export function areRuleHooksInstalled(dataFolder: string): boolean {
  return isInstalled("PreToolUse", dataFolder);
}
