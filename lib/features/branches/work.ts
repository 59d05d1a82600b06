import { sumUsage, type Usage } from "@/lib/facts/usage";
import { sumBy } from "@/lib/util/collections";
import type { Day } from "@/lib/util/days";

export const NO_EDITS = { commits: 0, linesAdded: 0, linesRemoved: 0 };
type Edits = typeof NO_EDITS;

/** A moment of a session. Turns order what falls in one slot of time. */
export interface Moment {
  at: number;
  turn: number;
}

export interface Place {
  session: string;
  project: string;
  branch: string;
}

/** What one session did on one branch, in a day or less. */
export interface Stretch extends Place, Usage, Edits {
  day: Day;
  first: Moment;
  last: Moment;
}

/** What a piece of work took, and what it left. */
export interface Work extends Usage, Edits {
  sessions: number;
  /** Those with a call. */
  days: number;
}

export function sumWork(stretches: readonly Stretch[]): Work {
  return Object.assign(sumUsage(stretches), {
    sessions: new Set(stretches.map(({ session }) => session)).size,
    days: new Set(stretches.map(({ day }) => day)).size,
    commits: sumBy(stretches, ({ commits }) => commits),
    linesAdded: sumBy(stretches, ({ linesAdded }) => linesAdded),
    linesRemoved: sumBy(stretches, ({ linesRemoved }) => linesRemoved),
  });
}

export function branchKey({ project, branch }: Omit<Place, "session">): string {
  return `${project}\n${branch}`;
}
