import { turns } from "@/db/schema/sessions";
import { addCallTo, callsOf } from "@/lib/analysis/timeline";
import { emptyUsage } from "@/lib/usage/usage";
import { modelNear, type Rollup } from "../rollup";

export const turnsRollup: Rollup<typeof turns> = {
  table: turns,
  rowsOf(main, session) {
    if (main !== session.main) return [];
    const rows = session.turns.map(({ number, at, origin, text, step }) => {
      return { runId: main.id, at, model: modelNear(main, step), number, origin, text, launches: 0, ...emptyUsage() };
    });
    for (const run of session.runs) {
      const launching = rows[(run.turn ?? 0) - 1];
      if (launching && run.role !== "housekeeping") launching.launches++;
      for (const call of callsOf(run)) {
        const row = rows[call.turn - 1];
        if (row) addCallTo(row, call);
      }
    }
    return rows;
  },
};
