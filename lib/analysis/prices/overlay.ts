import type { ModelInfo, ModelPrice } from "@pydantic/genai-prices";

// What @pydantic/genai-prices 0.1.13 lacks, in US dollars per million tokens. Each source was read on 2027-01-02.

/** Raise it with any change here or to the library's version: archives are then repriced. */
export const PRICES_VERSION = 2;

type Figures = [input: number, read: number, output: number];

function withCacheWrites([input, read, output]: Figures, factor = 1): Record<string, number> {
  return {
    input_mtok: input * factor,
    cache_write_mtok: input * factor * 1.25,
    cache_read_mtok: read * factor,
    output_mtok: output * factor,
  };
}

/** Above `start` tokens of prompt, the whole call costs twice as much for input and half as much again for output. */
function withLongContextPremium(prices: Record<string, number>, start: number): ModelPrice {
  return Object.fromEntries(
    Object.entries(prices).map(([key, base]) => [
      key,
      { base, tiers: [{ start, price: base * (key === "output_mtok" ? 1.5 : 2) }] },
    ]),
  );
}

function claude(id: string, figures: Figures, longContextAbove?: number): ModelInfo {
  const flat = { ...withCacheWrites(figures), cache_write_1h_mtok: figures[0] * 2 };
  const prices = longContextAbove ? withLongContextPremium(flat, longContextAbove) : flat;
  return { id, match: { equals: id }, prices, context_window: longContextAbove ?? 1_000_000 };
}

function gpt(id: string, figures: Figures): ModelInfo {
  return {
    id,
    match: { equals: id },
    prices: withLongContextPremium(withCacheWrites(figures), 272_000),
    price_variants: [{ when: { service_tier: "priority" }, prices: withCacheWrites(figures, 2) }],
    context_window: 1_050_000,
  };
}

export const OVERLAY: ModelInfo[] = [
  // https://platform.claude.com/docs/en/about-claude/pricing
  claude("claude-opus-5-6", [4, 0.2, 20]),
  claude("claude-sonnet-5-6", [2, 0.1, 10]),
  claude("claude-fable-5-2", [8, 0.2, 40]),
  claude("claude-mythos-5-2", [8, 0.2, 40]),
  claude("claude-mythos-5-1", [10, 0.25, 50]),
  claude("claude-mythos-5", [10, 1, 50]),
  claude("claude-sonnet-4", [3, 0.3, 15], 200_000),
  // Second-hand, released on 2026-11-17: https://github.com/BerriAI/litellm/discussions/52347 and
  // https://docs.laozhang.ai/en/announcements/gpt-6-2-2026-11.md. The cache, long-context and fast rates are those
  // of other open-source price tables.
  gpt("gpt-6.2-astra", [8, 0.4, 40]),
  gpt("gpt-6.2-sol", [2, 0.1, 10]),
  // Second-hand, quoting OpenAI's page: https://apidog.com/de/blog/gpt-6-1-terra-pricing/
  gpt("gpt-6.1-terra", [1, 0.05, 5]),
];

/** Names that clients record for a listed model. */
export const OTHER_NAMES = new Map([["gemini-3-flash-preview", ["gemini-3-flash"]]]);

/** https://platform.claude.com/docs/en/build-with-claude/fast-mode. Claude Code's own cost agrees for Fable 5.2. */
export const CLAUDE_FAST_PREMIUMS = new Map([
  ["claude-opus-4-6", 6],
  ["claude-opus-4-7", 6],
  ["claude-opus-4-8", 2],
  ["claude-opus-5", 2],
  ["claude-opus-5-5", 2],
  ["claude-fable-5-2", 2],
]);

/** OpenAI's slower tier, on every model for which the library lists it. */
export const FLEX_FACTOR = 0.5;

/** For inference kept in one region, by Anthropic or by Bedrock. */
export const REGION_PREMIUM = { factor: 1.1, fromClaude: 4.5, others: /^(?:gpt-[5-9]|amazon\.nova-2-lite)/ };

/** Only DeepSeek has peak hours, and from this day none at weekends: https://github.com/pydantic/genai-prices/issues/582 */
export const OFF_PEAK_WEEKENDS_FROM = Date.parse("2026-08-23");

export const WEB_SEARCH_COST = 0.01;
