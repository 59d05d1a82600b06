import { turns } from "@/db/schema/sessions";
import { turnTotals } from "@/lib/analysis/turns";
import { keysNear, type Rollup, revisionsOf } from "../rollup";

export const turnsRollup: Rollup<typeof turns> = {
  table: turns,
  dependsOn: (run, session) => run === session.main && revisionsOf(session.runs),
  rowsOf: (run, session) =>
    run === session.main
      ? turnTotals(session).map((turn) => Object.assign(turn, keysNear(run, turn.at, turn.step)))
      : [],
};
