import type { Block, Call, Stored } from "@/lib/facts/types";
import type { Rates } from "@/lib/facts/usage";

export interface BilledCall {
  call: Stored<Call>;
  /** Dollars per token, or null where the model has no price. */
  rates: Rates | null;
  /** Web searches included; 0 where it has no price. */
  cost: number;
  turn: number;
}

/** An ordinary call, with what was new in its prompt and what it wrote. */
export interface Step extends BilledCall {
  inputs: Stored<Block>[];
  outputs: Stored<Block>[];
  afterCompaction: boolean;
}
