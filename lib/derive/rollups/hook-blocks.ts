import { hookBlocks } from "@/db/schema/setup";
import type { Session } from "@/lib/analysis/session-types";
import { blockOutcomes } from "@/lib/analysis/setup/hook-blocks";
import { stepNear } from "@/lib/analysis/timeline";
import { memoize } from "@/lib/collections";
import { checksum } from "@/lib/facts/create";
import { modelNear, type Rollup, revisionsOf } from "../rollup";

const readsChecksum = memoize((session: Session): number => checksum(JSON.stringify(revisionsOf(session.runs))));

export const hookBlocksRollup: Rollup<typeof hookBlocks> = {
  table: hookBlocks,
  // Any run's reads can tell the size of a refused file.
  dependsOn: (run, session) => run.hookBlocks.length > 0 && readsChecksum(session),
  rowsOf: (run, session) =>
    blockOutcomes(run, session).map(({ block, toolCall, file, ...outcome }) => ({
      runId: run.id,
      at: block.at,
      model: modelNear(run, block.step),
      turn: stepNear(run, block.step - 1)?.turn ?? 0,
      hook: block.hook,
      tool: toolCall?.name ?? "unknown",
      target: toolCall?.target,
      ...outcome,
      ...file,
    })),
};
