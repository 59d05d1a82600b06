import { findProvider, type MatchLogic, type ModelInfo } from "@pydantic/genai-prices";
import { canonicalModel } from "@/lib/facts/model-names";
import { type Listing, listingFrom } from "./listing";
import { CLAUDE_FAST_PREMIUMS, OTHER_NAMES, OVERLAY } from "./overlay";

// Plain data only: the build puts this module's value in its place, since the library is slow to load.

/** Those who sell their own models. Z.ai is Zhipu's shop outside China. */
// biome-ignore format: a list of names
const MAKERS = [
  "anthropic", "openai", "google", "deepseek", "moonshotai", "minimax", "zai", "zhipuai", "x-ai", "mistral", "meta",
  "cohere", "perplexity", "arcee", "cursor",
];

function modelsOf(providerId: string): ModelInfo[] {
  return findProvider({ providerId })?.models ?? [];
}

/** For makers such as Alibaba, of which the library has no list. A name without a version is a router or an alias. */
const resold = modelsOf("openrouter").filter(({ id }) => /\/.*\d/.test(id));

/** The library also matches by prefix, which would give a new model its predecessor's price. */
function exactNames(match: MatchLogic): string[] {
  if ("equals" in match) return [match.equals];
  return "or" in match ? match.or.flatMap(exactNames) : [];
}

export interface ListedModel extends Listing {
  /** Canonical, and each given to one model only. */
  names: string[];
}

function listModels(): ListedModel[] {
  const taken = new Set<string>();
  // Within a group, a model's own id wins over another's alias.
  return [OVERLAY, MAKERS.flatMap(modelsOf), modelsOf("aws"), resold].flatMap((group) => {
    const take = (names: string[]): string[] =>
      names.map(canonicalModel).filter((name) => !taken.has(name) && taken.add(name));
    const priced = group.map((model) => ({ model, ...listingFrom(model) })).filter(({ tariffs }) => tariffs.length > 0);
    const ids = priced.map(({ model }) => take([model.id]));
    return priced
      .map(({ model: { id, match }, ...listing }, index) => ({
        ...listing,
        names: [...(ids[index] ?? []), ...take([...exactNames(match), ...(OTHER_NAMES.get(id) ?? [])])],
        fastPremium: listing.fastPremium ?? CLAUDE_FAST_PREMIUMS.get(id),
      }))
      .filter(({ names }) => names.length > 0);
  });
}

/** `ListedModel[]` as JSON, which costs a command nothing until it prices a call. */
export const LISTED_MODELS: string = JSON.stringify(listModels());
