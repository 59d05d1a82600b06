import type { Rollup } from "./rollup";
import { cacheMissesRollup, callSizesRollup, compactionsRollup, prefixPartsRollup } from "./rollups/context";
import { eventsRollup } from "./rollups/events";
import { hookBlocksRollup } from "./rollups/hook-blocks";
import { launchesRollup, repeatsRollup } from "./rollups/launches";
import { ledgerRollup } from "./rollups/ledger";
import { loadsRollup, readsRollup } from "./rollups/loads";
import { carriedRollup, inventoriesRollup } from "./rollups/offers";
import { quotasRollup } from "./rollups/quotas";
import { spendRollup } from "./rollups/spend";
import { touchesRollup } from "./rollups/touches";
import { tracesRollup } from "./rollups/traces";
import { turnsRollup } from "./rollups/turns";
import { usesRollup } from "./rollups/uses";

/** Raise `DERIVED_VERSION` when one is added or changed. */
export const ROLLUPS: readonly Rollup[] = [
  // Tokens and Sessions
  spendRollup,
  turnsRollup,
  touchesRollup,
  eventsRollup,
  quotasRollup,
  // Context
  ledgerRollup,
  loadsRollup,
  readsRollup,
  callSizesRollup,
  cacheMissesRollup,
  compactionsRollup,
  prefixPartsRollup,
  // Agents
  launchesRollup,
  repeatsRollup,
  // Setup
  carriedRollup,
  inventoriesRollup,
  usesRollup,
  hookBlocksRollup,
  // Savings and Changes
  tracesRollup,
];
