import type { Rollup } from "@/lib/archive/derive/rollup";
import { eventsRollup } from "@/lib/archive/derive/rollups/events";
import { spendRollup } from "@/lib/archive/derive/rollups/spend";
import { touchesRollup } from "@/lib/archive/derive/rollups/touches";
import { turnsRollup } from "@/lib/archive/derive/rollups/turns";
import { unwrittenRollup } from "@/lib/archive/derive/rollups/unwritten";
import { launchesRollup, repeatsRollup } from "@/lib/features/agents/rollups";
import { editsRollup, pullRequestsRollup } from "@/lib/features/branches/rollups";
import {
  cacheMissesRollup,
  callSizesRollup,
  compactionsRollup,
  ledgerRollup,
  prefixPartsRollup,
} from "@/lib/features/context/rollups/context";
import { contextItemsRollup, readsRollup } from "@/lib/features/context/rollups/context-items";
import { jobRunsRollup } from "@/lib/features/jobs/rollups";
import { quotasRollup } from "@/lib/features/limits/rollups";
import { standingsRollup } from "@/lib/features/now/rollups";
import { tracesRollup } from "@/lib/features/savings/rollups";
import { hookBlocksRollup } from "@/lib/features/setup/rollups/hook-blocks";
import { carriedRollup, inventoriesRollup } from "@/lib/features/setup/rollups/offers";
import { usesRollup } from "@/lib/features/setup/rollups/uses";

/** Raise `DERIVED_VERSION` when one is added or changed. */
export const ROLLUPS: readonly Rollup[] = [
  // Tokens and Sessions
  spendRollup,
  turnsRollup,
  unwrittenRollup,
  touchesRollup,
  eventsRollup,
  quotasRollup,
  jobRunsRollup,
  // Branches
  editsRollup,
  pullRequestsRollup,
  // Now
  standingsRollup,
  // Context
  ledgerRollup,
  contextItemsRollup,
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
