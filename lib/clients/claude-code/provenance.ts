import { shellWord } from "@/lib/text";
import type { Provenance } from "../client";

/** No field marks them: these are the names that its listings and its documentation show, up to 2.1.358. */
const BUILT_IN_SKILLS = new Set([
  "batch",
  "claude-api",
  "claude-in-chrome",
  "code-review",
  "dataviz",
  "debug",
  "deep-research",
  "doctor",
  "fewer-permission-prompts",
  "init",
  "keybindings-help",
  "less-permission-prompts",
  "loop",
  "plugin-authoring",
  "review",
  "run",
  "run-skill-generator",
  "schedule",
  "security-review",
  "simplify",
  "update-config",
  "verify",
  "workflow-authoring",
]);

/** The links to an editor, to Chrome and to the desktop application. */
const BUILT_IN_SERVERS = new Set(["ide", "claude-in-chrome", "computer-use", "Claude_in_Chrome", "Claude_Preview"]);

const ACCOUNT_CONNECTOR = "claude_ai_";
/** A plugin's name has no underscore, and a skill below the working directory has a slash in its prefix. */
const PLUGIN = { skill: /^([^:/]+):/, mcp: /^plugin_([^_]+)_/ };

export function provenanceOf(kind: "skill" | "mcp", name: string): Provenance {
  if ((kind === "skill" ? BUILT_IN_SKILLS : BUILT_IN_SERVERS).has(name)) return { owner: "client" };
  if (kind === "mcp" && name.startsWith(ACCOUNT_CONNECTOR)) return { owner: "account" };
  const plugin = PLUGIN[kind].exec(name)?.[1];
  if (plugin) {
    return { owner: "user", removal: { how: "plugin", plugin, text: `claude plugin disable ${shellWord(plugin)}` } };
  }
  if (kind === "mcp")
    return { owner: "user", removal: { how: "command", text: `claude mcp remove ${shellWord(name)}` } };
  const text = `"skillOverrides": { ${JSON.stringify(name)}: "off" }`;
  return { owner: "user", removal: { how: "setting", file: "~/.claude/settings.json", text } };
}
