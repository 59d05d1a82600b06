import type { Run } from "@/lib/analysis/session-types";
import type { OfferKind } from "@/lib/facts/types";
import { getOrCreate, sumBy } from "@/lib/util/collections";

export const PREFIX_PARTS = [
  "system",
  "tools",
  "instructions",
  "skill",
  "mcp",
  "agents",
] as const satisfies OfferKind[];
export type PrefixPart = (typeof PREFIX_PARTS)[number];

/** The tokens of each part of a run's prefix that its transcript names. Together they never exceed the prefix. */
export function prefixPartsOf({ offers, ledger }: Run): Map<PrefixPart, number> {
  // An item that is listed again before the first call is sent once.
  const charsByItem = new Map<PrefixPart, Map<string, number>>();
  for (const { step, kind, items } of offers) {
    if (step > 0) break;
    for (const { name, part, chars } of items)
      getOrCreate(charsByItem, kind, () => new Map()).set(`${part} ${name}`, chars);
  }
  const parts = [...charsByItem].map(([kind, items]) => ({ kind, chars: sumBy(items.values(), (chars) => chars) }));
  const named = sumBy(parts, (part) => part.chars);
  const charsPerToken = Math.max(ledger.charsPerToken, named / Math.max(1, ledger.prefix));
  return new Map(parts.map(({ kind, chars }) => [kind, Math.round(chars / charsPerToken)]));
}
