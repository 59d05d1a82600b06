import { LISTED_MODELS, type ListedModel } from "./listed-models";
import type { Listing } from "./listing";

let listings: Map<string, ListedModel> | undefined;

function allListings(): Map<string, ListedModel> {
  listings ??= new Map(
    (JSON.parse(LISTED_MODELS) as ListedModel[]).flatMap((model) => model.names.map((name) => [name, model])),
  );
  return listings;
}

export function listingOf(canonical: string): Listing | undefined {
  return allListings().get(canonical);
}

/** Each listed model once, by its canonical name. */
export function listedModels(): string[] {
  return [...allListings()].filter(([name, { names }]) => name === names[0]).map(([name]) => name);
}
