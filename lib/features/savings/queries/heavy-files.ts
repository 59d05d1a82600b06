import { and, count, desc, gt, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { reads } from "@/db/schema/context";
import { runs } from "@/db/schema/sessions";
import { isMedia } from "@/lib/facts/media";
import type { Filter } from "@/lib/query/filter";
import { rowsWithin } from "@/lib/query/scope";
import { total } from "@/lib/query/sums";
import { EXCERPT_TOKENS } from "../replay/trace";

export interface HeavyFile {
  path: string;
  times: number;
  /** Its mean size. */
  tokens: number;
}

/** Files that were read whole more than once, ordered by what an excerpt would have spared. */
export function getHeavyFiles(db: Db, filter: Filter, limit: number): HeavyFile[] {
  return db
    .select({ path: reads.target, times: count(), tokens: sql<number>`round(avg(${reads.tokens}))` })
    .from(runs)
    .crossJoin(reads)
    .where(and(rowsWithin(reads, filter), sql`${reads.whole}`, gt(reads.tokens, EXCERPT_TOKENS)))
    .groupBy(reads.target)
    .having(gt(count(), 1))
    .orderBy(desc(total(sql`${reads.weighted} * (1 - 1.0 * ${EXCERPT_TOKENS} / ${reads.tokens})`)), reads.target)
    .all()
    .filter(({ path }) => !isMedia(path))
    .slice(0, limit);
}
