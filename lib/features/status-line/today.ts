import { groupBy, sumBy } from "@/lib/util/collections";
import type { Briefing } from "./briefing";
import type { Sighting } from "./sightings";

export interface Today {
  cost: number;
  isLowerBound: boolean;
}

/** Twice the longest that a running line leaves between two syncs. */
const OUTDATED_MS = 10 * 60_000;

/**
 * Each session counts for what the archive holds of it, or for what its line has seen it spend if that is more.
 * Adding one to the other would count twice the calls that both know.
 */
export function todayOf(briefing: Briefing | undefined, sightings: Sighting[], now: number, dayStart: number): Today {
  const spend = briefing?.spend.filter(({ at }) => at >= dayStart && at <= now) ?? [];
  const bySession = groupBy(spend, ({ session }) => session);
  const notYetArchived = sumBy(
    sightings.filter(({ at }) => at >= dayStart),
    ({ session, rise }) => Math.max(0, rise - sumBy(bySession.get(session) ?? [], ({ cost }) => cost)),
  );
  return {
    cost: sumBy(spend, ({ cost }) => cost) + notYetArchived,
    isLowerBound: now - (briefing?.at ?? 0) > OUTDATED_MS || spend.some(({ unpricedCalls }) => unpricedCalls > 0),
  };
}
