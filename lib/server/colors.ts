import type { TokenClass } from "@/lib/facts/usage";

/** A colour of app/globals.css, by name. It follows the theme. */
export type Color =
  (typeof SERIES_COLORS)[number] | "blue" | "slate" | "grey" | "ink" | "accent" | "good" | "warn" | "bad";

/** In the order that keeps neighbours furthest apart. Blue is kept for the main conversation. */
export const SERIES_COLORS = [
  "orange",
  "teal",
  "pink",
  "sky",
  "vermilion",
  "indigo",
  "olive",
  "wine",
  "pine",
  "sand",
] as const;

export function cssColor(color: Color): string {
  return `var(--color-${color})`;
}

export const CLASS_COLORS: Record<TokenClass, Color> = {
  input: "teal",
  write5m: "orange",
  write1h: "vermilion",
  read: "sky",
  output: "indigo",
};

export const KIND_COLORS = {
  prefix: "slate",
  inherited: "sand",
  request: "teal",
  assistant: "pine",
  thinking: "pink",
  tool_call: "sky",
  tool_result: "blue",
  skill: "orange",
  injected: "olive",
  summary: "wine",
  unexplained: "grey",
  cache_miss: "vermilion",
  output: "indigo",
  side_call: "ink",
} as const satisfies Record<string, Color>;

const PALETTE = ["blue", ...SERIES_COLORS] as const;

const AGENT_COLORS = new Map<string, Color>([
  ["main", "blue"],
  ["housekeeping", "grey"],
  ["unknown", "slate"],
]);

/** Colours names by their place among all those of the archive, so that no page or filter changes them. */
export function colorAmong(names: readonly string[], name: string): Color {
  return PALETTE[names.indexOf(name) % PALETTE.length] ?? "grey";
}

/** An archive can have more names than there are colours. Within one chart, a repeat takes a colour that is free. */
export function withDistinctColors<Item extends { color: Color }>(items: Item[]): Item[] {
  const free = PALETTE.filter((color) => !items.some((item) => item.color === color));
  const isRepeat = (item: Item): boolean => items.find(({ color }) => color === item.color) !== item;
  return items.map((item) => (isRepeat(item) ? { ...item, color: free.shift() ?? item.color } : item));
}

export function agentColorAmong(agents: readonly string[], agent: string): Color {
  const place = agents.filter((name) => !AGENT_COLORS.has(name)).indexOf(agent);
  return AGENT_COLORS.get(agent) ?? SERIES_COLORS[place % SERIES_COLORS.length] ?? "grey";
}
