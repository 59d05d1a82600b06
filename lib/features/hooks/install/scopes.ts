import { homedir } from "node:os";
import { join, resolve } from "node:path";

/** Claude Code's own names for its three settings files. */
export const SCOPES = ["user", "project", "local"] as const;
export type Scope = (typeof SCOPES)[number];

export function settingsFileOf(scope: Scope): string {
  if (scope !== "user") return resolve(".claude", scope === "local" ? "settings.local.json" : "settings.json");
  // As a source of transcripts, the variable may list several folders.
  const configured = process.env.CLAUDE_CONFIG_DIR?.split(",")[0]?.trim();
  return resolve(configured || join(homedir(), ".claude"), "settings.json");
}
