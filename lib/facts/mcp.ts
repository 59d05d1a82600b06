/** The server in a tool's name, `mcp__<server>__<tool>`, or null for any other tool. */
export function mcpServerOf(tool: string): string | null {
  return tool.startsWith("mcp__") ? (tool.split("__", 2)[1] ?? null) : null;
}
