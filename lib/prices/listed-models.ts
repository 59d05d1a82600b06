import { findProvider, type MatchLogic } from "@pydantic/genai-prices";
import type { Listing } from "./overlay";

// Plain data only: the command line's build puts this module's value in its place, since the library is slow to load.

const PROVIDERS = ["anthropic", "openai", "google"];

/** The library also matches by prefix, which would give a new model its predecessor's price. */
function exactNames(match: MatchLogic): string[] {
  if ("equals" in match) return [match.equals];
  return "or" in match ? match.or.flatMap(exactNames) : [];
}

export interface ListedModel extends Listing {
  id: string;
  otherNames: string[];
}

export const LISTED_MODELS: ListedModel[] = PROVIDERS.flatMap(
  (providerId) => findProvider({ providerId })?.models ?? [],
).map(({ id, match, prices, context_window }) => ({ id, otherNames: exactNames(match), prices, context_window }));
