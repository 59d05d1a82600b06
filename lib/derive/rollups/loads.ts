import { loads, reads } from "@/db/schema/context";
import { absorb, type Lifetime, loadsOf } from "@/lib/analysis/context/loads";
import { hasContent, repeatsOf, targetOf } from "@/lib/analysis/context/repeats";
import { fullPath, pathInRepository } from "@/lib/analysis/projects";
import type { Step } from "@/lib/analysis/session-types";
import { openingHookText } from "@/lib/analysis/setup/opening-hook-text";
import { getOrCreate } from "@/lib/collections";
import { linesFromTop } from "@/lib/facts/range";
import { slotOf } from "@/lib/time/zones";
import type { Rollup } from "../rollup";

/** SQLite stores a whole number in a few bytes, and any other in eight. */
function inWholeTokens<Row extends Lifetime>(row: Row): Row {
  row.tokens = Math.round(row.tokens);
  row.raw = Math.round(row.raw);
  row.weighted = Math.round(row.weighted);
  return row;
}

export const loadsRollup: Rollup<typeof loads> = {
  table: loads,
  rowsOf(run) {
    const rows = new Map<string, typeof loads.$inferSelect>();
    for (const load of [...openingHookText(run), ...loadsOf(run)]) {
      const { kind, tool, subject } = load;
      const { call, turn } = run.steps[load.step] as Step;
      const { at, model } = call;
      const row = getOrCreate(rows, `${slotOf(at)}\n${model}\n${turn}\n${tool}\n${subject}\n${kind}`, () => {
        return {
          runId: run.id,
          at,
          model,
          turn,
          kind,
          tool,
          subject,
          times: 0,
          tokens: 0,
          raw: 0,
          weighted: 0,
          cost: 0,
        };
      });
      absorb(row, load).times++;
    }
    return Array.from(rows.values(), inWholeTokens);
  },
};

export const readsRollup: Rollup<typeof reads> = {
  table: reads,
  *rowsOf(run, session) {
    const repeats = repeatsOf(run);
    for (const load of loadsOf(run)) {
      const { block, tokens, raw, weighted, cost } = load;
      const isFile = block.action === "read" && block.target !== null && hasContent(block);
      const repeat = repeats.has(load);
      if (!isFile && !repeat) continue;
      const { call, turn } = run.steps[load.step] as Step;
      const whole = isFile && block.range === null;
      const target = isFile ? pathInRepository(fullPath(session.directory, targetOf(load))) : targetOf(load);
      const fileLines = block.fileLines || (whole && block.outcome !== "oversize" ? block.lines : null);
      const place = { runId: run.id, at: call.at, model: call.model, turn };
      const extent = { whole, linesFromTop: linesFromTop(block.range), fileLines };
      yield inWholeTokens({ isFile, target, repeat, ...extent, tokens, raw, weighted, cost, ...place });
    }
  },
};
