import type { Provenance } from "../client";

/** Those that it installs in `skills/.system`. */
const BUILT_IN_SKILLS = new Set(["imagegen", "openai-docs", "plugin-creator", "skill-creator", "skill-installer"]);

/** Its rollouts list skills, but no MCP servers. */
export function provenanceOf(kind: "skill" | "mcp", name: string): Provenance {
  if (kind === "skill" && BUILT_IN_SKILLS.has(name)) return { owner: "client" };
  const quoted = JSON.stringify(name);
  const table = kind === "skill" ? `[[skills.config]]\nname = ${quoted}` : `[mcp_servers.${quoted}]`;
  return {
    owner: "user",
    removal: { file: "~/.codex/config.toml", text: `${table}\nenabled = false` },
  };
}
