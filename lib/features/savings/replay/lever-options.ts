/** The levers' parameters: in an address and, after two dashes, on the command line. */
export const LEVER_OPTIONS = {
  compact: { value: "<size>", help: "compact above this size, such as 150k or 40%" },
  cap: { value: "<tokens>", help: "cut tool results to this size" },
  "never-whole": { value: "<file>", help: "never read this path or pattern whole", repeats: true },
  "remove-skill": { value: "<name>", help: "remove this skill", repeats: true },
  "remove-mcp": { value: "<name>", help: "remove this MCP server", repeats: true },
  "instruction-lines": { value: "<lines>", help: "shorten instruction files to this length" },
  "run-on": { value: "<agent=model>", help: "run this agent type on another model", repeats: true },
  cache: { value: "<lifetime>", help: "keep the cache for 5m or 1h" },
  "cache-for": { value: "<runs>", help: "whose cache changes: all, main or agents" },
  "drop-after": { value: "<calls>", help: "drop tool results after this many calls" },
};
