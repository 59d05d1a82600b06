import type { Run } from "@/lib/analysis/session-types";
import { groupBy } from "@/lib/util/collections";
import { instructionPath } from "./instruction-paths";
import {
  LISTED_KINDS,
  type ListedItem,
  type ListedKind,
  type Listing,
  type OffersByStep,
  type Reading,
} from "./listing-types";
import { readServers } from "./server-listings";

export interface Offered {
  listings: Listing[];
  /** What is still on offer at the last call, for each kind that was listed at all. */
  inventories: { kind: ListedKind; items: ListedItem[] }[];
}

export function offeredIn(run: Run): Offered {
  const offered: Offered = { listings: [], inventories: [] };
  for (const kind of LISTED_KINDS) {
    const offers = run.offers.filter((offer) => offer.kind === kind && offer.step < run.steps.length);
    if (offers.length === 0) continue;
    // A fork's first call comes after every offer that it copied, so a step can have many.
    const byStep = groupBy(offers, (offer) => offer.step);
    const { listings, items } = kind === "mcp" ? readServers(byStep, run) : readWholeItems(byStep, kind, run);
    offered.listings.push(...listings.filter((listing) => listing.items.length > 0));
    offered.inventories.push({ kind, items });
  }
  return offered;
}

/** Skills and files come in one piece, and each version takes the place of the last. */
function readWholeItems(byStep: OffersByStep, kind: ListedKind, run: Run): Reading {
  const listings: Listing[] = [];
  let onOffer: ListedItem[] = [];
  for (const [step, offers] of byStep) {
    const opensContext = step === 0 || Boolean(run.steps[step]?.afterCompaction);
    let sent: ListedItem[] = [];
    for (const { items, complete } of offers) {
      const added = items.map(({ name, chars, lines = 0 }) => {
        return {
          name: kind === "instructions" ? instructionPath(name, opensContext) : name,
          chars,
          size: chars,
          lines,
        };
      });
      sent = complete ? added : updated(sent, added);
      onOffer = complete ? added : updated(onOffer, added);
    }
    listings.push({ kind, step, areSchemas: false, items: sent });
  }
  return { listings, items: onOffer };
}

function updated(items: ListedItem[], newer: ListedItem[]): ListedItem[] {
  return items.length === 0 ? newer : [...new Map([...items, ...newer].map((item) => [item.name, item])).values()];
}

type PackedItem = [name: string, chars: number, size: number, lines: number, givenName?: string];

export function packItems(items: readonly ListedItem[]): string {
  return JSON.stringify(
    items.map(
      ({ name, chars, size, lines, givenName }): PackedItem =>
        givenName ? [name, chars, size, lines, givenName] : [name, chars, size, lines],
    ),
  );
}

export function unpackItems(packed: string): ListedItem[] {
  return (JSON.parse(packed) as PackedItem[]).map(([name, chars, size, lines, givenName]) => ({
    name,
    chars,
    size,
    lines,
    givenName,
  }));
}
