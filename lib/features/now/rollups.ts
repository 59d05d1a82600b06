import { standings } from "@/db/schema/now";
import { isLaunch } from "@/lib/analysis/session-types";
import { callsOf, usageOf } from "@/lib/analysis/timeline";
import { turnNumbered } from "@/lib/analysis/turns";
import { keysNear, type Rollup, revisionsOf } from "@/lib/archive/derive/rollup";
import { maxBy } from "@/lib/util/collections";
import { recentCosts } from "./pace";
import { activeAt, isUnfinished, runState } from "./run-state";

const MAX_REQUEST_CHARS = 200;

export const standingsRollup: Rollup<typeof standings> = {
  table: standings,
  dependsOn: (run, session) => run === session.main && revisionsOf(session.runs),
  rowsOf(run, { main, runs, turns }) {
    if (run !== main) return [];
    const last = main.steps.at(-1);
    // A background agent's report takes the session back to the turn that launched it.
    const turn = last && turns.at(-1)?.step !== main.steps.length ? turnNumbered(turns, last.turn) : turns.at(-1);
    if (!turn) return [];
    const calls = runs.flatMap(callsOf);
    const latest = runs.reduce((at, one) => Math.max(at, activeAt(one)), turn.at);
    return [
      {
        ...keysNear(main, turn.at, main.steps.length),
        activeAt: latest,
        lastCallAt: maxBy(calls, ({ call }) => call.at)?.call.at ?? null,
        turn: turn.number,
        origin: turn.origin,
        request: turn.text.slice(0, MAX_REQUEST_CHARS),
        ...usageOf(calls),
        recentCosts: recentCosts(calls, latest),
        main: runState(main),
        agents: runs.filter((agent) => isLaunch(agent) && isUnfinished(agent)).map(runState),
      },
    ];
  },
};
