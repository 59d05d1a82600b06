import { and, count, eq } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs } from "@/db/schema/sessions";
import { events } from "@/db/schema/spend";
import { sumBy } from "@/lib/collections";
import type { Filter } from "@/lib/filter";
import { readOffloadLog } from "@/lib/hooks/offload/log";
import { boundsOf, rowsWithin } from "../scope";

export interface Offload {
  outputs: number;
  bytesSetAside: number;
  recalls: number;
  bytesRecalled: number;
  /** By any hook on Bash: a transcript does not say whose answer it was. */
  ignored: number;
}

/** All but `ignored` come from the hook's own log, which only the filter's days can narrow. */
export function getOffload(db: Db, filter: Filter, dataFolder: string): Offload {
  const { start, end } = boundsOf(filter);
  const entries = readOffloadLog(dataFolder).filter(({ at }) => at >= (start ?? 0) && (end === null || at < end));
  const setAside = entries.filter(({ kind }) => kind === "set_aside");
  const recalled = entries.filter(({ kind }) => kind === "recalled");
  const ignored = db
    .select({ count: count() })
    .from(events)
    .crossJoin(runs)
    .where(
      and(rowsWithin(events, filter), eq(events.kind, "hook_output_ignored"), eq(events.detail, "PostToolUse:Bash")),
    )
    .get();
  return {
    outputs: setAside.length,
    bytesSetAside: sumBy(setAside, ({ bytes }) => bytes),
    recalls: recalled.length,
    bytesRecalled: sumBy(recalled, ({ bytes }) => bytes),
    ignored: ignored?.count ?? 0,
  };
}
