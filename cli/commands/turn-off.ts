import { pluginOf } from "@/lib/clients/claude-code/provenance";
import { asObject } from "@/lib/clients/json";
import { type ClientSettings, readClientSettings } from "@/lib/features/hooks/install/client-settings";
import { SCOPES, settingsFileOf } from "@/lib/features/hooks/install/scopes";
import { printable } from "@/lib/util/text";
import { editClientSettings } from "../edit-client-settings";

/** By section of the settings, the value that means off. */
const OFF = { enabledPlugins: false, skillOverrides: "off" };

/** A skill named `a:b` is a plugin's or a nested command. Each needs its own setting, and only these files tell which. */
export function turnOff(skills: string[], { dryRun }: { dryRun?: boolean }): void {
  const isOf = (id: string, skill: string): boolean => id.split("@")[0] === pluginOf(skill);
  const pluginsIn = ({ enabledPlugins }: ClientSettings): string[] =>
    Object.keys(asObject(enabledPlugins)).filter((id) => skills.some((skill) => isOf(id, skill)));
  const plugins = SCOPES.flatMap((scope) => pluginsIn(readClientSettings(settingsFileOf(scope))));
  const others = skills.filter((skill) => !plugins.some((id) => isOf(id, skill)));

  const changed = SCOPES.map((scope) => {
    const change = (current: ClientSettings): ClientSettings =>
      withOff(withOff(current, "enabledPlugins", pluginsIn(current)), "skillOverrides", scope === "user" ? others : []);
    return editClientSettings(settingsFileOf(scope), change, describe, dryRun);
  });
  if (!changed.includes(true)) console.log("Nothing to change: they are already off.");
  for (const name of new Set(others.flatMap((skill) => pluginOf(skill) ?? []))) {
    const advice = "If it is one project's plugin, run this again in that project";
    console.log(printable(`"${name}" was taken for a folder of commands. ${advice}.`));
  }
}

function withOff(settings: ClientSettings, section: keyof typeof OFF, keys: string[]): ClientSettings {
  if (keys.length === 0) return settings;
  const added = Object.fromEntries(keys.map((key) => [key, OFF[section]]));
  return { ...settings, [section]: { ...asObject(settings[section]), ...added } };
}

function describe(settings: ClientSettings): string[] {
  return Object.keys(OFF).flatMap((section) =>
    Object.entries(asObject(settings[section])).map(([key, value]) => `${section}: ${key} is ${value}`),
  );
}
