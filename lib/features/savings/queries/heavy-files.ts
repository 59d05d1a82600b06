import { and, count, gt, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { reads } from "@/db/schema/context";
import { runs } from "@/db/schema/sessions";
import { isMedia } from "@/lib/facts/media";
import { cachedByDay } from "@/lib/query/cache/by-day";
import { getCalendar } from "@/lib/query/calendar";
import type { Filter } from "@/lib/query/filter";
import { rowsWithin } from "@/lib/query/scope";
import { total } from "@/lib/query/sums";
import { compareText, groupBy, sumBy } from "@/lib/util/collections";
import { EXCERPT_TOKENS } from "../replay/trace";

export interface HeavyFile {
  path: string;
  times: number;
  /** Its mean size. */
  tokens: number;
}

const getDayReads = cachedByDay((db, days) => {
  const day = getCalendar(db, days).day(reads.at);
  const spared = total(sql`${reads.weighted} * (1 - 1.0 * ${EXCERPT_TOKENS} / ${reads.tokens})`);
  return db
    .select({ day, path: reads.target, times: count(), tokens: total(reads.tokens), spared })
    .from(runs)
    .crossJoin(reads)
    .where(and(rowsWithin(reads, days), sql`${reads.whole}`, gt(reads.tokens, EXCERPT_TOKENS)))
    .groupBy(day, reads.target)
    .all()
    .filter(({ path }) => !isMedia(path));
});

/** Files that were read whole more than once, ordered by what an excerpt would have spared. */
export function getHeavyFiles(db: Db, filter: Filter, limit: number): HeavyFile[] {
  const files = Array.from(
    groupBy(getDayReads(db, filter), ({ path }) => path),
    ([path, days]) => {
      const sum = (figure: "times" | "tokens" | "spared"): number => sumBy(days, (day) => day[figure]);
      return { path, times: sum("times"), tokens: Math.round(sum("tokens") / sum("times")), spared: sum("spared") };
    },
  );
  return files
    .filter(({ times }) => times > 1)
    .sort((a, b) => b.spared - a.spared || compareText(a.path, b.path))
    .slice(0, limit);
}
