import type { SQL } from "drizzle-orm";
import { runs } from "@/db/schema/sessions";
import type { Filter } from "@/lib/query/filter";
import { among } from "@/lib/query/scope";

/** One side of a comparison: a period, or a set of sessions. */
export interface ComparedSet extends Filter {
  sessions?: readonly string[];
}

export function inSessions({ sessions }: ComparedSet): SQL | undefined {
  return sessions && among(runs.session, sessions);
}
