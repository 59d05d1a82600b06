import { edits, pullRequests } from "@/db/schema/branches";
import type { Run, Step } from "@/lib/analysis/session-types";
import { keysOf, type Rollup, slotRows } from "@/lib/archive/derive/rollup";
import { resultsOf } from "./results";
import { isTrunk } from "./trunk";

/** One command can leave the trunk and commit: its branch then shows only at the next call. */
function stepOnBranch({ steps }: Run, index: number): Step | undefined {
  const [step, next] = [steps[index], steps[index + 1]];
  return step && next && isTrunk(step.call.branch) && !isTrunk(next.call.branch) && next.turn === step.turn
    ? next
    : step;
}

export const editsRollup: Rollup<typeof edits> = {
  table: edits,
  rowsOf(run) {
    const { rows, rowFor } = slotRows(run, (keys, turn) => ({
      turn: Number(turn),
      commits: 0,
      linesAdded: 0,
      linesRemoved: 0,
      ...keys,
    }));
    for (const { step, commits, lines: [added, removed] = [0, 0] } of resultsOf(run)) {
      if (commits + added + removed === 0) continue;
      const { call, turn } = stepOnBranch(run, step) as Step;
      const row = rowFor(call.at, call, String(turn));
      row.commits += commits;
      row.linesAdded += added;
      row.linesRemoved += removed;
    }
    return rows.values();
  },
};

export const pullRequestsRollup: Rollup<typeof pullRequests> = {
  table: pullRequests,
  rowsOf(run) {
    const opened = resultsOf(run).flatMap(({ pullRequest: url, step }) => (url ? [{ url, step }] : []));
    const linked = run.pullRequests.map(({ url, step }) => ({ url, step: Math.max(0, step - 1) }));
    const rows = new Map<string, typeof pullRequests.$inferInsert>();
    for (const { url, step: index } of [...opened, ...linked].sort((a, b) => a.step - b.step)) {
      const step = stepOnBranch(run, index);
      if (step && !rows.has(url)) rows.set(url, { url, turn: step.turn, ...keysOf(run, step.call.at, step.call) });
    }
    return rows.values();
  },
};
