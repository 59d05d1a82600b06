import type { SQL } from "drizzle-orm";
import { runs } from "@/db/schema/sessions";
import type { Filter } from "@/lib/filter";
import { among } from "../scope";

/** One side of a comparison: a period, or a set of sessions. */
export interface Side extends Filter {
  sessions?: readonly string[];
}

export function inSessions({ sessions }: Side): SQL | undefined {
  return sessions && among(runs.session, sessions);
}
