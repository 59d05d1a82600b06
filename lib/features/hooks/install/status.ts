import { existsSync } from "node:fs";
import { readClientSettings } from "./client-settings";
import { type HookEntry, installedIn } from "./entries";
import { SYNC_EVENT } from "./plan";
import { settingsFileOf } from "./scopes";

/** `broken`: the hook names a Node or a tokentab that is gone, as after an upgrade. */
export type HookState = "installed" | "broken" | "missing";

/** Only the user's settings are looked at: a server cannot know which projects have their own. */
function findHook(event: string, dataFolder: string): HookEntry | undefined {
  try {
    const { hooks } = installedIn(readClientSettings(settingsFileOf("user")));
    return hooks.find((hook) => hook.event === event && hook.args[hook.args.indexOf("--data") + 1] === dataFolder);
  } catch {
    // Claude Code runs no hook from a file that it cannot read either.
    return undefined;
  }
}

function stateOf(hook: HookEntry | undefined): HookState {
  if (!hook) return "missing";
  return hook.program.every((path) => existsSync(/*turbopackIgnore: true*/ path)) ? "installed" : "broken";
}

/** Whether Claude Code syncs this archive when a session ends. */
export function syncHookState(dataFolder: string): HookState {
  return stateOf(findHook(SYNC_EVENT, dataFolder));
}

/** `outdated` hooks run, but are not told of PowerShell or of prompts, and have no leave to recall. */
export function ruleHooksState(dataFolder: string): HookState | "outdated" {
  const hook = findHook("PreToolUse", dataFolder);
  const state = stateOf(hook);
  return state === "installed" && hook?.needsShell ? "outdated" : state;
}
