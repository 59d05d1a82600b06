import { contextItems, reads } from "@/db/schema/context";
import type { ReadPart } from "@/lib/analysis/file-reads";
import {
  absorb,
  type ContextItem,
  contextItemsOf,
  type Lifetime,
  readsOf,
  shareOf,
} from "@/lib/analysis/ledger/context-items";
import { fullPath, pathInRepository } from "@/lib/analysis/projects";
import { hasContent, repeatsOf, targetOf } from "@/lib/analysis/repeated-results";
import type { Run, Step } from "@/lib/analysis/session-types";
import { keysOf, type Rollup, slotRows } from "@/lib/archive/derive/rollup";
import { linesFromTop } from "@/lib/facts/range";
import { getOrCreate } from "@/lib/util/collections";
import { openingHookText } from "../analysis/opening-hook-text";

type ItemRow = typeof contextItems.$inferSelect;
type ReadRow = typeof reads.$inferSelect;

/** SQLite stores a whole number in a few bytes, and any other in eight. */
function inWholeTokens<Row extends Lifetime>(row: Row): Row {
  row.tokens = Math.round(row.tokens);
  row.raw = Math.round(row.raw);
  row.weighted = Math.round(row.weighted);
  return row;
}

export const contextItemsRollup: Rollup<typeof contextItems> = {
  table: contextItems,
  rowsOf(run) {
    const { rows, rowFor } = slotRows(run, () => new Map<string, ItemRow>());
    const add = (item: ContextItem): void => {
      const { call, turn } = run.steps[item.step] as Step;
      const ofTurn = rowFor(call.at, call, String(turn));
      const row = getOrCreate(ofTurn, `${item.kind} ${item.tool} ${item.subject}`, () => emptyRow(run, item));
      absorb(row, item).times++;
    };
    openingHookText(run).forEach(add);
    contextItemsOf(run).forEach(add);
    return [...rows.values()].flatMap((ofTurn) => Array.from(ofTurn.values(), inWholeTokens));
  },
};

function emptyRow(run: Run, { kind, tool, subject, step }: ContextItem): ItemRow {
  const { call, turn } = run.steps[step] as Step;
  const keys = keysOf(run, call.at, call);
  return { turn, kind, tool, subject, times: 0, tokens: 0, raw: 0, weighted: 0, cost: 0, ...keys };
}

export const readsRollup: Rollup<typeof reads> = {
  table: reads,
  *rowsOf(run, session) {
    const repeats = repeatsOf(run);
    for (const item of contextItemsOf(run)) {
      const files = hasContent(item.block) ? readsOf(item) : [];
      const isRepeat = repeats.has(item);
      if (files.length === 0 && !isRepeat) continue;
      const { call, turn } = run.steps[item.step] as Step;
      const rowOf = (target: string, repeat: boolean, file?: ReadPart): ReadRow => {
        const { tokens, raw, weighted, cost } = shareOf(item, file?.share ?? 1);
        return inWholeTokens({
          turn,
          isFile: file !== undefined,
          target,
          whole: file?.whole ?? false,
          repeat,
          linesFromTop: file && item.block.outcome !== "oversize" ? linesFromTop(file.range) : 0,
          fileLines: file?.fileLines ?? null,
          tokens,
          raw,
          weighted,
          cost,
          ...keysOf(run, call.at, call),
        });
      };
      // Where a command printed more than files, it is the command that was repeated.
      const isOnlyFiles = files.length > 0 && !item.block.command?.otherOutputs;
      for (const file of files) {
        yield rowOf(fullPath(session.directory, pathInRepository(file.path)), isRepeat && isOnlyFiles, file);
      }
      if (isRepeat && !isOnlyFiles) yield rowOf(targetOf(item), true);
    }
  },
};
