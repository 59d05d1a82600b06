import type { Offer } from "@/lib/facts/types";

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

export type OffersByStep = Map<number, Offer[]>;

/** The listings of one kind, and what they leave on offer. */
export interface Reading {
  listings: Listing[];
  items: ListedItem[];
}
