/** The server in a tool's name, `mcp__<server>__<tool>`, or null for any other tool. */
export function mcpServerOf(tool: string): string | null {
  return tool.startsWith("mcp__") ? (tool.split("__", 2)[1] ?? null) : null;
}

/** A server's name as its tools spell it: `docs.site` is `docs_site`. */
export function serverId(name: string): string {
  return name.replace(/[^\w-]/g, "_");
}
