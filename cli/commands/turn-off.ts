import { pluginOf } from "@/lib/clients/claude-code/provenance";
import { asObject } from "@/lib/clients/json";
import { readClientSettings } from "@/lib/features/hooks/install/client-settings";
import { SCOPES, type Scope, settingsFileOf } from "@/lib/features/hooks/install/scopes";
import { printable } from "@/lib/util/text";
import { editClientSettings } from "../edit-client-settings";

/** A skill named `a:b` is a plugin's or a nested command. Each needs its own setting, and only these files tell which. */
export function turnOff(skills: string[], { dryRun }: { dryRun?: boolean }): void {
  const plugins = SCOPES.flatMap((scope) => {
    const ids = Object.keys(asObject(readClientSettings(settingsFileOf(scope)).enabledPlugins));
    return ids.map((id) => ({ scope, id, name: id.split("@")[0] }));
  }).filter(({ name }) => skills.some((skill) => pluginOf(skill) === name));
  const others = skills.filter((skill) => !plugins.some(({ name }) => name === pluginOf(skill)));

  const changed = [
    ...SCOPES.map((scope) => {
      const ids = plugins.flatMap((plugin) => (plugin.scope === scope ? plugin.id : []));
      return setAll(scope, "enabledPlugins", ids, false, dryRun);
    }),
    setAll("user", "skillOverrides", others, "off", dryRun),
  ];
  if (!changed.includes(true)) console.log("Nothing to change: they are already off.");
  for (const name of new Set(others.flatMap((skill) => pluginOf(skill) ?? []))) {
    console.log(
      printable(
        `"${name}" was taken for a folder of commands. If it is one project's plugin, run this again in that project.`,
      ),
    );
  }
}

function setAll(scope: Scope, section: string, keys: string[], value: unknown, dryRun?: boolean): boolean {
  const added = Object.fromEntries(keys.map((key) => [key, value]));
  return editClientSettings(
    settingsFileOf(scope),
    (current) => ({ ...current, [section]: { ...asObject(current[section]), ...added } }),
    (settings) => Object.entries(asObject(settings[section])).map(([key, held]) => `${section}: ${key} is ${held}`),
    dryRun,
  );
}
