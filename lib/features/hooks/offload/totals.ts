import { and, count, eq } from "drizzle-orm";
import { type Db, folderOf } from "@/db/connection";
import { getNote } from "@/db/notes";
import { runs } from "@/db/schema/sessions";
import { events } from "@/db/schema/spend";
import type { Filter } from "@/lib/query/filter";
import { boundsOf, rowsWithin } from "@/lib/query/scope";
import { sumBy } from "@/lib/util/collections";
import { type OffloadEntry, readOffloadLog } from "./log";

export interface Offload {
  outputs: number;
  bytesSetAside: number;
  recalls: number;
  bytesRecalled: number;
  /** By any hook on Bash: a transcript does not say whose answer it was. */
  ignored: number;
}

/** What a backup brought, then what the hook has logged since. */
export function getOffloadEntries(db: Db): OffloadEntry[] {
  const backedUp = getNote(db, "offloads") ?? [];
  return [...backedUp, ...readOffloadLog(folderOf(db)).filter(({ at }) => at > (backedUp.at(-1)?.at ?? 0))];
}

/** All but `ignored` come from the hook's own log, which only the filter's days can narrow. */
export function getOffload(db: Db, filter: Filter): Offload {
  const { start, end } = boundsOf(filter);
  const entries = getOffloadEntries(db).filter(({ at }) => at >= (start ?? 0) && (end === null || at < end));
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
