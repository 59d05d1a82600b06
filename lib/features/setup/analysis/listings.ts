import type { Run } from "@/lib/analysis/session-types";
import type { Offer } from "@/lib/facts/types";
import { groupBy } from "@/lib/util/collections";
import { instructionPath } from "./instruction-paths";
import { readServers } from "./server-listings";

export const LISTED_KINDS = ["skill", "mcp", "instructions"] as const;
export type ListedKind = (typeof LISTED_KINDS)[number];

export interface ListedItem {
  name: string;
  /** What this listing adds to the context. */
  chars: number;
  /** Of the whole item at that point: an MCP server comes in several parts, and a listing can be sent twice. */
  size: number;
  lines: number;
  /** An MCP server's name in the user's settings, where a transcript has it. */
  givenName?: string;
}

/** All of one kind that a call was newly sent. */
export interface Listing {
  kind: ListedKind;
  step: number;
  /** Tool schemas are no message: each version of them takes the place of the last. */
  areSchemas: boolean;
  items: ListedItem[];
}

export interface Offered {
  listings: Listing[];
  /** What is still on offer at the last call, for each kind that was listed at all. */
  inventories: { kind: ListedKind; items: ListedItem[] }[];
}

export type OffersByStep = Map<number, Offer[]>;

/** The listings of one kind, and what they leave on offer. */
export interface Reading {
  listings: Listing[];
  items: ListedItem[];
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
