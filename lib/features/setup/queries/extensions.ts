import type { Db } from "@/db/connection";
import { addToBill, type Bill, sumBills } from "@/lib/analysis/ledger/charges";
import type { Filter } from "@/lib/query/filter";
import { compareText, groupBy, sumBy } from "@/lib/util/collections";
import type { UsableKind } from "../analysis/uses";
import { type Carried, costliestFirst, getCarried } from "./carried";
import { getUses, type UseRow } from "./uses";

/** A skill or an MCP server. Its charge is that of its listing and of its uses together. */
export interface Extension extends Bill {
  name: string;
  client: string;
  /** Where it was offered or used. */
  projects: string[];
  /** Null where no transcript under the filter lists it. */
  listing: Carried | null;
  uses: number;
  typedUses: number;
  lastUsed: number | null;
  usesBill: Bill;
  /** The mean size of a skill's body, or of a server's result. */
  tokensPerUse: number | null;
  /** Of a skill's latest body. */
  bodyLines: number | null;
  /** How much a skill's latest body is longer than its first: 0.5 is 50%. Null under two uses. */
  drift: number | null;
}

interface Choice {
  /** Gives a row for each project. */
  perProject?: boolean;
  name?: string;
}

/** Costliest first. */
export function getExtensions(
  db: Db,
  filter: Filter,
  kind: UsableKind,
  { perProject, name }: Choice = {},
): Extension[] {
  const keyOf = (item: string, project: string): string => (perProject ? `${item}\n${project}` : item);
  const carried = getCarried(db, filter, kind, { by: perProject ? "project" : undefined, name });
  const listings = new Map(carried.map((item) => [keyOf(item.name, item.group), item]));
  const uses = groupBy(getUses(db, filter, { kind, name }), (use) => keyOf(use.name, use.project));
  return [...new Set([...listings.keys(), ...uses.keys()])]
    .sort(compareText)
    .map((key) => extensionOf(listings.get(key) ?? null, uses.get(key) ?? []))
    .sort(costliestFirst);
}

function extensionOf(listing: Carried | null, uses: UseRow[]): Extension {
  const { name, client } = listing ?? (uses[0] as UseRow);
  const sized = uses.filter(({ tokens }) => tokens !== null);
  const bodies = sized.filter(({ kind }) => kind === "skill");
  const [first, last] = [bodies[0]?.chars, bodies.at(-1)?.chars];
  const usesBill = sumBills(uses);
  return {
    name,
    client,
    projects: [...new Set([...(listing?.projects ?? []), ...uses.map(({ project }) => project)])].sort(compareText),
    listing,
    uses: sumBy(uses, ({ count }) => count),
    typedUses: sumBy(uses, ({ trigger, count }) => (trigger === "command" ? count : 0)),
    lastUsed: uses.findLast(({ count }) => count > 0)?.at ?? null,
    usesBill,
    tokensPerUse:
      sized.length > 0 ? sumBy(sized, ({ tokens }) => tokens ?? 0) / sumBy(sized, ({ count }) => count || 1) : null,
    bodyLines: bodies.at(-1)?.lines ?? null,
    drift: bodies.length > 1 && first && last ? last / first - 1 : null,
    ...addToBill(sumBills(listing ? [listing] : []), usesBill),
  };
}
