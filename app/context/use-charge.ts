import { amountIn } from "@/lib/facts/usage";
import { about, atLeast } from "@/lib/query/format";
import { UNKNOWN } from "@/lib/query/number-formats";
import type { Tab } from "./tab";

/** A cache miss has no raw volume, and a compaction may have no price. */
export interface Charged {
  raw?: number;
  weighted: number;
  cost: number | null;
  /** Of a sum, the part of `weighted` that its cost leaves out, or only whether there is one. */
  unpriced?: number | boolean;
}

interface ChargeFormat {
  of(charge: Charged): number;
  /** For a cell: ~$12.30 */
  figure(charge: Charged, estimated?: boolean): string;
  /** For a sentence, with its unit: ~1.2M weighted tokens */
  phrase(charge: Charged, estimated?: boolean): string;
  /** Of all that the filter's calls used. */
  share(charge: Charged): string;
}

/** Writes the ledger's charges in the tab's unit. What has no price is never $0. */
export function useCharge({ page: { format }, unit, metered }: Tab): ChargeFormat {
  const of = (charge: Charged): number => charge[unit] ?? 0;
  const isUnpriced = (charge: Charged): boolean => unit === "cost" && !charge.cost && charge.weighted > 0;
  const figure = (charge: Charged, estimated = true): string => {
    if (isUnpriced(charge)) return format.unpriced;
    const value = format.value(unit, of(charge));
    const isPartial = unit === "cost" && Boolean(charge.unpriced) && !value.startsWith("<");
    return atLeast(about(value, estimated && of(charge) > 0), isPartial);
  };
  return {
    of,
    figure,
    phrase: (charge, estimated) => format.named(unit, figure(charge, estimated)),
    share: (charge) => (isUnpriced(charge) ? UNKNOWN : about(format.percent(of(charge) / amountIn(unit, metered)))),
  };
}
