import { touches } from "@/db/schema/spend";
import { filesIn } from "@/lib/analysis/file-reads";
import { siblingRepository } from "@/lib/analysis/projects";
import type { Block } from "@/lib/facts/types";
import { getOrCreate } from "@/lib/util/collections";
import { type Rollup, slotRows } from "../rollup";

function pathsIn(block: Block): string[] {
  if (block.action === "write") return block.target ? [block.target] : [];
  const folders = block.command?.folders.map((folder) => `${folder}/`) ?? [];
  return [...folders, ...filesIn(block).map(({ path }) => path)];
}

export const touchesRollup: Rollup<typeof touches> = {
  table: touches,
  rowsOf(run, session) {
    const { rows, rowFor } = slotRows(run, (keys, directory) => ({ directory, ...keys }));
    const siblings = new Map<string, string>();
    for (const { call, outputs } of run.steps) {
      for (const block of outputs) {
        for (const path of pathsIn(block)) {
          const sibling = getOrCreate(siblings, path, () => siblingRepository(session.directory, path) ?? "");
          if (sibling) rowFor(call.at, call, sibling);
        }
      }
    }
    return rows.values();
  },
};
