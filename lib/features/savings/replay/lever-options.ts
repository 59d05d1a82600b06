/** The levers' parameters: in an address and, after two dashes, on the command line. */
export const LEVER_OPTIONS = {
  compact: { value: "size", description: "compact above this size, such as 150k or 40%" },
  cap: { value: "tokens", description: "cut tool results to this size" },
  "never-whole": { value: "file", description: "never read this path or pattern whole", repeats: true },
  "remove-skill": { value: "name", description: "remove this skill", repeats: true },
  "remove-mcp": { value: "name", description: "remove this MCP server", repeats: true },
  "instruction-lines": { value: "lines", description: "shorten instruction files to this length" },
  "run-on": { value: "agent=model", description: "run this agent type on another model", repeats: true },
  cache: { value: "lifetime", description: "keep the cache for 5m or 1h" },
  "cache-for": { value: "runs", description: "whose cache changes: all, main or agents" },
  "drop-after": { value: "calls", description: "drop tool results after this many calls" },
};
