import type { Run } from "@/lib/analysis/session-types";
import { serverId } from "@/lib/facts/mcp";
import type { OfferedItem } from "@/lib/facts/types";
import { getOrCreate } from "@/lib/util/collections";
import type { Listing, OffersByStep, Reading } from "./listing-types";

/** The characters of each part of each server. */
type Parts = Record<NonNullable<OfferedItem["part"]>, number>;
type Servers = Map<string, Parts>;

const noParts = (): Parts => ({ names: 0, schemas: 0, instructions: 0, loaded: 0 });

/** An MCP server comes in parts, at different times. */
export function readServers(byStep: OffersByStep, run: Run): Reading {
  const listings: Listing[] = [];
  const onOffer: Servers = new Map();
  const givenNames = new Map<string, string>();
  // A schema that the agent asked for is a cost of using a server, and no part of its listing's size.
  const sizeOf = (name: string): number => {
    const { names, schemas, instructions } = onOffer.get(name) ?? noParts();
    return names + schemas + instructions;
  };
  for (const [step, offers] of byStep) {
    const sent: Servers = new Map();
    for (const { items, removed = [] } of offers) {
      for (const name of removed) onOffer.delete(name);
      for (const { name: given, chars, part = "schemas" } of items) {
        const name = part === "instructions" ? serverId(given) : given;
        if (part === "instructions") givenNames.set(name, given);
        const now = getOrCreate(sent, name, noParts);
        const ever = getOrCreate(onOffer, name, noParts);
        // A server's tools can be announced a few at a time.
        const adds = part === "names" && now.names === 0 && !run.steps[step]?.afterCompaction;
        ever[part] = adds ? ever[part] + chars : chars;
        now[part] = chars;
      }
    }
    for (const areSchemas of [false, true]) {
      const items = [...sent]
        .map(([name, { names, schemas, instructions, loaded }]) => {
          const chars = areSchemas ? schemas : names + instructions + loaded;
          return { name, chars, size: sizeOf(name) || chars, lines: 0 };
        })
        .filter(({ chars }) => chars > 0);
      listings.push({ kind: "mcp", step, areSchemas, items });
    }
  }
  return {
    listings,
    items: [...onOffer.keys()].map((name) => ({
      name,
      chars: sizeOf(name),
      size: sizeOf(name),
      lines: 0,
      givenName: givenNames.get(name),
    })),
  };
}
