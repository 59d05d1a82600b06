import { asText } from "@/lib/clients/json";
import type { ClientSettings, HookGroup } from "./client-settings";
import { asHook, type HookCommand, ourCommand } from "./hook-forms";
import { allowedIn, recallRules, withRulesReplaced } from "./permissions";

export interface HookEntry extends HookCommand {
  event: string;
  matcher?: string;
}

/** All that tokentab has in one settings file. */
export interface Installation {
  hooks: HookEntry[];
  allowed: string[];
}

export const NOTHING: Installation = { hooks: [], allowed: [] };

/** Hooks that can set an output aside come with leave to recall it. */
export function installationOf(hooks: HookEntry[]): Installation {
  const offloading = hooks.filter(({ event, needsShell }) => event === "PostToolUse" && !needsShell);
  return { hooks, allowed: offloading.flatMap(({ program }) => recallRules(program)) };
}

export function installedIn(settings: ClientSettings): Installation {
  const hooks = Object.entries(settings.hooks ?? {}).flatMap(([event, groups]) =>
    groups.flatMap(({ matcher, hooks = [] }) =>
      hooks.flatMap((hook) => ourCommand(hook) ?? []).map((own) => ({ event, matcher: asText(matcher), ...own })),
    ),
  );
  return { hooks, allowed: installationOf(hooks).allowed.filter((rule) => allowedIn(settings).includes(rule)) };
}

function withoutOurs(group: HookGroup): HookGroup[] {
  if (!group.hooks?.some(ourCommand)) return [group];
  const hooks = group.hooks.filter((hook) => !ourCommand(hook));
  return hooks.length > 0 ? [{ ...group, hooks }] : [];
}

/** The settings with this in place of what is ours. What only ours filled goes with it; all else stays in order. */
export function withInstallation(settings: ClientSettings, wanted: Installation): ClientSettings {
  const events = new Map<string, HookGroup[]>();
  for (const [event, groups] of Object.entries(settings.hooks ?? {})) {
    const others = groups.flatMap(withoutOurs);
    if (others.length > 0 || groups.length === 0) events.set(event, others);
  }
  for (const { event, matcher, ...command } of wanted.hooks) {
    events.set(event, [...(events.get(event) ?? []), { matcher, hooks: [asHook(command)] }]);
  }
  const hooks = events.size > 0 ? Object.fromEntries(events) : undefined;
  return withRulesReplaced({ ...settings, hooks }, installedIn(settings).allowed, wanted.allowed);
}
