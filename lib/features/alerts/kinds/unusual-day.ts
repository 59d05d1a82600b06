import { quantile } from "d3-array";
import type { Db } from "@/db/connection";
import { sumUsage, type Usage, weightedOf } from "@/lib/facts/usage";
import { FEWEST_USUAL_DAYS, USUAL_WINDOW_DAYS } from "@/lib/features/now";
import { getDaySpend } from "@/lib/query/cache/day-spend";
import { cachedUntilChanged } from "@/lib/query/cache/until-changed";
import { everything } from "@/lib/query/filter";
import { groupBy } from "@/lib/util/collections";
import { addDays, type Day } from "@/lib/util/days";
import { dayAt } from "@/lib/util/zones";
import type { Finding, Scene } from "../kind";
import { TIMES_MEDIAN } from "../usual-size";

export interface UnusualDay {
  day: Day;
  /** Its size over that of the median day. */
  times: number;
  usage: Usage;
}

/** For one who has both light and heavy days, another heavy day is no news. */
const HEAVY_DAYS = { share: 0.9, times: 3 };
/** Some $5 to $10. After a few days of trying things out, any real work is many times the usual. */
const SMALLEST_WEIGHTED = 2_000_000;

const getUnusualDay = cachedUntilChanged((db: Db, day: Day, zone: string): UnusualDay | null => {
  const rows = getDaySpend(db, { ...everything(zone), from: addDays(day, -USUAL_WINDOW_DAYS), to: day });
  const byDay = groupBy(
    rows.filter(({ calls }) => calls > 0),
    (row) => row.day,
  );
  const usage = sumUsage(byDay.get(day) ?? []);
  byDay.delete(day);
  const sizes = [...byDay.values()].map((spent) => weightedOf(sumUsage(spent)));
  const [median = 0, heavy = 0] = [0.5, HEAVY_DAYS.share].map((share) => quantile(sizes, share));
  if (sizes.length < FEWEST_USUAL_DAYS || median === 0) return null;
  const size = weightedOf(usage);
  const ceiling = Math.max(SMALLEST_WEIGHTED, TIMES_MEDIAN * median, HEAVY_DAYS.times * heavy);
  return size > ceiling ? { day, times: size / median, usage } : null;
});

/** Many turns or sessions of an ordinary size can add up to a day that is not. */
export function findUnusualDay({ db, zone, now, live }: Scene): Finding<UnusualDay>[] {
  const figures = live.length > 0 && getUnusualDay(db, dayAt(now, zone), zone);
  return figures ? [{ key: ["unusual", figures.day], figures }] : [];
}
