import { serverId } from "@/lib/facts/mcp";
import { shellWord } from "@/lib/util/text";
import type { Provenance, Removal } from "../client";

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

/** The links to an editor and to Chrome, and what the desktop application brings. */
const BUILT_IN_SERVER =
  /^(?:ide|claude-in-chrome|computer-use|mcp-registry|scheduled-tasks|Claude_(?:in_Chrome|Preview|Browser)|ccd_.+)$/;

/** What comes with a claude.ai account. The desktop application names a connector by its id. */
const OF_ACCOUNT = { skill: /^anthropic-skills:/, mcp: /^(?:claude_ai_|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$)/ };

/** A folder of commands gives the same shape of name. A skill below the working directory has a slash in its prefix. */
const PLUGIN = /^(\w[^:/]*):/;

const file = "~/.claude/settings.json";

export function provenanceOf(kind: "skill" | "mcp", name: string, givenName?: string): Provenance {
  if (kind === "skill" ? BUILT_IN_SKILLS.has(name) : BUILT_IN_SERVER.test(name)) return { owner: "client" };
  if (OF_ACCOUNT[kind].test(name)) return { owner: "account" };
  return { owner: "user", removal: kind === "skill" ? skillRemoval(name) : serverRemoval(name, givenName) };
}

export function pluginOf(skill: string): string | undefined {
  return PLUGIN.exec(skill)?.[1];
}

function skillRemoval(skill: string): Removal {
  const text = `"skillOverrides": { ${JSON.stringify(skill)}: "off" }`;
  const name = pluginOf(skill);
  if (!name) return { file, text };
  const prefixes = [`${name}:`, `plugin_${serverId(name)}_`];
  return { file, text, plugin: { name, command: `claude plugin disable ${shellWord(name)}`, prefixes } };
}

/** `claude mcp remove` needs the server's scope, which no transcript has. These hold in every scope, and for plugins. */
function serverRemoval(id: string, givenName = id.includes("_") ? null : id): Removal {
  // An underscore may stand for any sign. But a server whose name is unknown sent no instructions: its tools are all.
  if (givenName === null) return { file, text: `"permissions": { "deny": [${JSON.stringify(`mcp__${id}`)}] }` };
  return { file, text: `"deniedMcpServers": [{ "serverName": ${JSON.stringify(givenName)} }]` };
}
