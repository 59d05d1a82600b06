import type { Block } from "./types";

/** The server in a tool's name, `mcp__<server>__<tool>`, or null for any other tool. */
export function mcpServerOf(tool: string): string | null {
  return tool.startsWith("mcp__") ? (tool.split("__", 2)[1] ?? null) : null;
}

/** A server's name as its tools spell it: `docs.site` is `docs_site`. */
export function serverId(name: string): string {
  return name.replace(/[^\w-]/g, "_");
}

/** A tool names its server. Resources come by the client's own tools, or by a mention, with the server as target. */
export function serverUsedBy({ name, target }: Block): string | null {
  return mcpServerOf(name ?? "") ?? (target && serverId(target));
}
