import { hookBlocks } from "@/db/schema/setup";
import type { Session } from "@/lib/analysis/session-types";
import { stepNear } from "@/lib/analysis/timeline";
import { keysNear, type Rollup, revisionsOf } from "@/lib/archive/derive/rollup";
import { checksum } from "@/lib/facts/create";
import { memoize } from "@/lib/util/collections";
import { blockOutcomes } from "../analysis/hook-blocks";

const readsChecksum = memoize((session: Session): number => checksum(JSON.stringify(revisionsOf(session.runs))));

export const hookBlocksRollup: Rollup<typeof hookBlocks> = {
  table: hookBlocks,
  // Any run's reads can tell the size of a refused file.
  dependsOn: (run, session) => run.hookBlocks.length > 0 && readsChecksum(session),
  rowsOf: (run, session) =>
    blockOutcomes(run, session).map(({ block, toolCall, file, ...outcome }) => ({
      turn: stepNear(run, block.step - 1)?.turn ?? 0,
      hook: block.hook,
      tool: toolCall?.name ?? "unknown",
      target: toolCall?.target,
      ...outcome,
      ...file,
      ...keysNear(run, block.at, block.step),
    })),
};
