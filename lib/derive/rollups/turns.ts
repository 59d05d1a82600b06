import { turns } from "@/db/schema/sessions";
import { turnTotals } from "@/lib/analysis/turns";
import { modelNear, type Rollup } from "../rollup";

export const turnsRollup: Rollup<typeof turns> = {
  table: turns,
  rowsOf: (run, session) =>
    run === session.main
      ? turnTotals(session).map((turn) => ({ ...turn, runId: run.id, model: modelNear(run, turn.step) }))
      : [],
};
