import { getOrCreate, groupBy, sumBy } from "@/lib/collections";
import type { Offer, OfferedItem } from "@/lib/facts/types";
import type { Run } from "../session-types";

export const LISTED_KINDS = ["skill", "mcp", "instructions"] as const;
export type ListedKind = (typeof LISTED_KINDS)[number];

export interface ListedItem {
  name: string;
  /** What this listing adds to the context. */
  chars: number;
  /** Of the whole item at that point: an MCP server comes in several parts, and a listing can be sent twice. */
  size: number;
  lines: number;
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

/** Each name's parts. */
type Inventory = Map<string, OfferedItem[]>;

export function offeredIn(run: Run): Offered {
  const offered: Offered = { listings: [], inventories: [] };
  for (const kind of LISTED_KINDS) {
    const offers = run.offers.filter((offer) => offer.kind === kind && offer.step < run.steps.length);
    if (offers.length === 0) continue;
    const inventory: Inventory = new Map();
    for (const [step, together] of groupBy(offers, (offer) => offer.step)) {
      const sent = takeIn(inventory, together, run.steps[step]?.afterCompaction ?? false);
      for (const [areSchemas, parts] of groupBy(sent, ({ part }) => part === "schemas")) {
        offered.listings.push({ kind, step, areSchemas, items: itemsOf(parts, inventory) });
      }
    }
    offered.inventories.push({ kind, items: itemsOf([...inventory.values()].flat().filter(isStanding), inventory) });
  }
  return offered;
}

/** Updates the inventory, and returns the parts sent. A fork's first call comes after every offer that it copied. */
function takeIn(inventory: Inventory, offers: readonly Offer[], afterCompaction: boolean): OfferedItem[] {
  const sent = new Map<string, OfferedItem>();
  for (const { items, removed = [], complete } of offers) {
    if (complete) for (const map of [inventory, sent]) map.clear();
    for (const name of removed) inventory.delete(name);
    for (const item of items) {
      const key = item.part ? `${item.name} ${item.part}` : item.name;
      // A server's tools can be announced a few at a time.
      const adds = item.part === "names" && !afterCompaction && !sent.has(key);
      const known = getOrCreate(inventory, item.name, () => []);
      inventory.set(item.name, [...known.filter(({ part }) => adds || part !== item.part), item]);
      sent.set(key, item);
    }
  }
  return [...sent.values()];
}

/** A schema that the agent asked for is a cost of using a server, and no part of its listing's size. */
function isStanding({ part }: OfferedItem): boolean {
  return part !== "loaded";
}

function itemsOf(parts: readonly OfferedItem[], inventory: Inventory): ListedItem[] {
  return [...groupBy(parts, ({ name }) => name)].map(([name, own]) => ({
    name,
    chars: sumBy(own, ({ chars }) => chars),
    size: sumBy(inventory.get(name) ?? own, (part) => (isStanding(part) ? part.chars : 0)),
    lines: own[0]?.lines ?? 0,
  }));
}

type PackedItem = [name: string, chars: number, size: number, lines: number];

export function packItems(items: readonly ListedItem[]): string {
  return JSON.stringify(items.map(({ name, chars, size, lines }): PackedItem => [name, chars, size, lines]));
}

export function unpackItems(packed: string): ListedItem[] {
  return (JSON.parse(packed) as PackedItem[]).map(([name, chars, size, lines]) => ({ name, chars, size, lines }));
}
