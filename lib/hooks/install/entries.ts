import { asObject, asText } from "@/lib/clients/json";
import type { ClientSettings, HookGroup } from "./client-settings";

/** A shell comment that ends our commands, and tells them from the user's wherever tokentab is installed. */
export const SIGNATURE = " # added by tokentab";

export interface HookEntry {
  event: string;
  matcher?: string;
  command: string;
}

function ourCommand(hook: unknown): string | undefined {
  const command = asText(asObject(hook).command);
  return command?.endsWith(SIGNATURE) ? command : undefined;
}

export function ourEntries(settings: ClientSettings): HookEntry[] {
  return Object.entries(settings.hooks ?? {}).flatMap(([event, groups]) =>
    groups.flatMap(({ matcher, hooks = [] }) =>
      hooks.flatMap((hook) => ourCommand(hook) ?? []).map((command) => ({ event, matcher: asText(matcher), command })),
    ),
  );
}

function withoutOurs(group: HookGroup): HookGroup[] {
  if (!group.hooks?.some(ourCommand)) return [group];
  const hooks = group.hooks.filter((hook) => !ourCommand(hook));
  return hooks.length > 0 ? [{ ...group, hooks }] : [];
}

/** The settings with these entries in place of ours. What only ours filled goes with them; all else stays in order. */
export function withOurEntries(settings: ClientSettings, entries: readonly HookEntry[]): ClientSettings {
  const events = new Map<string, HookGroup[]>();
  for (const [event, groups] of Object.entries(settings.hooks ?? {})) {
    const kept = groups.flatMap(withoutOurs);
    if (kept.length > 0 || groups.length === 0) events.set(event, kept);
  }
  for (const { event, matcher, command } of entries) {
    events.set(event, [...(events.get(event) ?? []), { matcher, hooks: [{ type: "command", command }] }]);
  }
  return { ...settings, hooks: events.size > 0 ? Object.fromEntries(events) : undefined };
}
