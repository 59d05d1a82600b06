import type { Rates } from "@/lib/facts/usage";

export interface Model {
  id: string;
  charsPerToken: number;
  /** The context size at which the client compacts. */
  compactsAt: number;
  /** Dollars per million tokens. Stated here, so that the tally owes nothing to the price list that it checks. */
  prices: Rates | null;
}

function model(id: string, input: number, read: number, traits?: Partial<Model>): Model {
  const prices = { input, write5m: input * 1.25, write1h: input * 2, read, output: input * 5 };
  return { id, charsPerToken: 2.5, compactsAt: 480_000, prices, ...traits };
}

export const FABLE = model("claude-fable-5-1", 10, 0.25);
export const OLD_OPUS = model("claude-opus-5", 5, 0.5);
export const OPUS = model("claude-opus-5-5", 4, 0.2);
export const SONNET = model("claude-sonnet-5", 2, 0.2);
export const HAIKU = model("claude-haiku-4-5-20251001", 1, 0.1, { charsPerToken: 2.9, compactsAt: 165_000 });
/** At the fast tier, which Codex's terminal asks for by itself. */
export const SOL = model("gpt-6-sol", 4, 0.4);
/** Newer than any price list. */
export const UNPRICED: Model = { ...SOL, id: "gpt-next-preview", prices: null };
