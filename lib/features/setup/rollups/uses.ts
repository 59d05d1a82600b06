import { uses } from "@/db/schema/setup";
import { sumBills } from "@/lib/analysis/ledger/charges";
import type { Session } from "@/lib/analysis/session-types";
import { stepNear } from "@/lib/analysis/timeline";
import { keysNear, type Rollup } from "@/lib/archive/derive/rollup";
import { checksum } from "@/lib/facts/create";
import { groupBy, memoize, sumBy } from "@/lib/util/collections";
import { slotOf } from "@/lib/util/zones";
import { listedSkills, type Use, usesIn } from "../analysis/uses";

const skillsChecksum = memoize((session: Session): number => checksum([...listedSkills(session)].join("\n")));

export const usesRollup: Rollup<typeof uses> = {
  table: uses,
  dependsOn: (_, session) => skillsChecksum(session),
  rowsOf(run, session) {
    const turnOf = (use: Use): number => stepNear(run, use.step)?.turn ?? 0;
    // A server can be called hundreds of times in a turn, so its calls share rows.
    const groups = groupBy(usesIn(run, session), (use) =>
      use.kind === "mcp"
        ? [use.name, use.trigger, turnOf(use), ...Object.values(keysNear(run, slotOf(use.at), use.step))].join("\n")
        : use,
    );
    return [...groups.values()].map((group) => {
      const last = group.at(-1) as Use;
      const { kind, name, trigger } = last;
      const hasBody = group.some(({ body }) => body);
      const total = (sizeOf: (use: Use) => number | null | undefined): number | null =>
        hasBody ? sumBy(group, (use) => sizeOf(use) ?? 0) : null;
      return {
        kind,
        name,
        turn: turnOf(last),
        trigger,
        count: trigger === "loaded" ? 0 : group.length,
        tokens: total(({ tokens }) => tokens),
        chars: total(({ body }) => body?.chars),
        lines: total(({ body }) => body?.lines),
        ...sumBills(group),
        ...keysNear(run, last.at || run.at, last.step),
      };
    });
  },
};
