import type { ModelInfo, ModelPrice } from "@pydantic/genai-prices";

// What @pydantic/genai-prices 0.1.13 lacks, as of 2027-01-02, in US dollars per million tokens.
// Current prices: https://platform.claude.com/docs/en/about-claude/pricing

/** Raise it with any change here or to the library's version: archives are then repriced. */
export const PRICES_VERSION = 1;

export type Listing = Pick<ModelInfo, "prices" | "context_window">;

function claude(input: number, read: number, output: number): ModelPrice {
  return {
    input_mtok: input,
    cache_write_mtok: input * 1.25,
    cache_write_1h_mtok: input * 2,
    cache_read_mtok: read,
    output_mtok: output,
  };
}

/** Above 200,000 tokens of prompt, the whole call costs twice as much for input and half as much again for output. */
function withLongContextPremium(prices: ModelPrice): ModelPrice {
  return Object.fromEntries(
    Object.entries(prices).map(([key, price]) => {
      const base = Number(price);
      return [key, { base, tiers: [{ start: 200_000, price: base * (key === "output_mtok" ? 1.5 : 2) }] }];
    }),
  );
}

const MILLION = 1_000_000;

export const OVERLAY = new Map<string, Listing>([
  ["claude-opus-5-6", { prices: claude(4, 0.2, 20), context_window: MILLION }],
  ["claude-sonnet-5-6", { prices: claude(2, 0.1, 10), context_window: MILLION }],
  ["claude-fable-5-2", { prices: claude(8, 0.2, 40), context_window: MILLION }],
  ["claude-mythos-5-2", { prices: claude(8, 0.2, 40), context_window: MILLION }],
  ["claude-mythos-5-1", { prices: claude(10, 0.25, 50), context_window: MILLION }],
  ["claude-mythos-5", { prices: claude(10, 1, 50), context_window: MILLION }],
  ["claude-sonnet-4", { prices: withLongContextPremium(claude(3, 0.3, 15)), context_window: 200_000 }],
]);

/** Fast mode multiplies every rate. On a model that is not listed, its price is unknown. */
export const FAST_PREMIUMS = new Map([
  ["claude-opus-4-6", 6],
  ["claude-opus-4-7", 6],
  ["claude-opus-4-8", 2],
  ["claude-opus-5", 2],
  ["claude-opus-5-5", 2],
  // OpenAI's priority processing, later named fast mode.
  ["gpt-5", 2],
  ["gpt-5.1", 2],
  ["gpt-5.1-codex", 2],
  ["gpt-5.2", 2],
  ["gpt-5.2-codex", 2],
  ["gpt-5.4", 2],
  ["gpt-5.5", 2.5],
  ["gpt-5.6", 2],
  ["gpt-5.6-sol", 2],
  ["gpt-5.6-terra", 2],
  ["gpt-5.6-luna", 2],
  ["gpt-6-astra", 2],
]);

/** For inference kept in the United States, from Claude 4.6, and for a cloud's regional endpoint, from 4.5. */
export const REGION_PREMIUM = { factor: 1.1, usOnlyFrom: 4.6, regionalFrom: 4.5 };

export const WEB_SEARCH_COST = 0.01;
