import { commandLine, type Program, recallWords } from "../command-line";
import { SHELL_TOOLS } from "../shell-tools";
import type { ClientSettings } from "./client-settings";

/** Without these the client asks before every recall, and refuses it where nobody is there to ask. */
export function recallRules(program: Program): string[] {
  return Array.from(SHELL_TOOLS, ([tool, shell]) => {
    const command = commandLine(recallWords(program, shell), shell);
    return `${tool}(${command.replace(/[\\()]/g, "\\$&")} *)`;
  });
}

export function allowedIn(settings: ClientSettings): readonly unknown[] {
  return settings.permissions?.allow ?? [];
}

/** What only the old rules filled goes with them. */
export function withRulesReplaced(settings: ClientSettings, old: readonly unknown[], wanted: string[]): ClientSettings {
  if (old.length === 0 && wanted.length === 0) return settings;
  const allow = [...new Set([...allowedIn(settings).filter((rule) => !old.includes(rule)), ...wanted])];
  const permissions = { ...settings.permissions, allow: allow.length > 0 ? allow : undefined };
  const isEmpty = Object.values(permissions).every((value) => value === undefined);
  return { ...settings, permissions: isEmpty ? undefined : permissions };
}
