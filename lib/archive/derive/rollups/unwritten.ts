import { unwritten } from "@/db/schema/spend";
import { unwrittenUsage } from "@/lib/analysis/unwritten";
import { keysNear, type Rollup, revisionsOf } from "../rollup";

export const unwrittenRollup: Rollup<typeof unwritten> = {
  table: unwritten,
  dependsOn: (run, session) => run === session.main && session.meter && revisionsOf(session.runs),
  rowsOf(run, session) {
    // The meter does not say when, so all of it falls on the conversation's last call.
    const at = run === session.main ? run.steps.at(-1)?.call.at : undefined;
    return at ? unwrittenUsage(session).map((usage) => ({ ...keysNear(run, at, run.steps.length), ...usage })) : [];
  },
};
