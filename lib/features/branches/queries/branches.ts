import type { Db } from "@/db/connection";
import { rawOf } from "@/lib/facts/usage";
import type { Filter } from "@/lib/query/filter";
import { compareText, groupBy } from "@/lib/util/collections";
import { branchKey, type Stretch, sumWork, type Work } from "../work";
import { getOpenings } from "./pull-requests";
import { getStretches } from "./stretches";

export interface BranchRow extends Work {
  project: string;
  branch: string;
  /** Those opened on it. */
  pullRequests: number;
}

/** Each project's branches, dearest first. They add up to the filter's total. */
export function getBranches(db: Db, filter: Filter): BranchRow[] {
  const opened = groupBy(getOpenings(db, filter), branchKey);
  return Array.from(groupBy(getStretches(db, filter), branchKey), ([key, stretches]) => {
    const { project, branch } = stretches[0] as Stretch;
    return Object.assign(sumWork(stretches), { project, branch, pullRequests: opened.get(key)?.length ?? 0 });
  }).sort(
    (a, b) =>
      b.cost - a.cost || rawOf(b) - rawOf(a) || compareText(a.project, b.project) || compareText(a.branch, b.branch),
  );
}
