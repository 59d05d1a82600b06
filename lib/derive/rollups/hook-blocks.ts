import { hookBlocks } from "@/db/schema/setup";
import { blockOutcomes } from "@/lib/analysis/setup/hook-blocks";
import { stepNear } from "@/lib/analysis/timeline";
import { modelNear, type Rollup } from "../rollup";

export const hookBlocksRollup: Rollup<typeof hookBlocks> = {
  table: hookBlocks,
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
