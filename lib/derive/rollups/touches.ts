import { touches } from "@/db/schema/spend";
import { siblingRepository } from "@/lib/analysis/projects";
import { type Rollup, slotRows } from "../rollup";

const WORKING_FOLDER = /^(?:cd|git -C) "?([^\s";&]+)/;

export const touchesRollup: Rollup<typeof touches> = {
  table: touches,
  rowsOf(run, session) {
    const { rows, rowFor } = slotRows((at, model, directory) => ({ runId: run.id, at, model, directory }));
    for (const { call, outputs } of run.steps) {
      for (const { action, target } of outputs) {
        const path = action === "shell" ? WORKING_FOLDER.exec(target ?? "")?.[1]?.concat("/") : target;
        const isPath = action === "read" || action === "write" || action === "shell";
        const sibling = isPath && path ? siblingRepository(session.directory, path) : null;
        if (sibling) rowFor(call.at, call.model, sibling);
      }
    }
    return rows.values();
  },
};
