import { groupBy } from "@/lib/util/collections";
import { DAY_MS } from "@/lib/util/days";
import { isTrunk } from "./trunk";
import { branchKey, type Moment, type Place } from "./work";

/** Where a session opened a pull request, or first named it. */
export interface Mention extends Place, Moment {
  url: string;
}

/** Work that is further than this from a pull request's opening is other work, on a branch that was kept. */
export const REACH_DAYS = 60;

/** Gives each call to at most one pull request, so that their costs can be added. */
export class Attribution {
  /** The first mention of each address. */
  readonly openings: Map<string, Mention>;
  private readonly byBranch: Map<string, Mention[]>;
  private readonly bySession: Map<string, Mention[]>;

  /** `mentions` are in order of time. */
  constructor(mentions: readonly Mention[]) {
    this.openings = firstOfEach(mentions, ({ url }) => url);
    // Two clones of a repository can be two projects.
    this.byBranch = groupBy(firstOfEach(mentions, ({ project, url }) => `${project}\n${url}`).values(), branchKey);
    this.bySession = groupBy(mentions, ({ session }) => session);
  }

  /** Work leads up to the next pull request. After the last one, it is that one's review, on that one's branch. */
  urlAt(place: Place, { at, turn }: Moment): string | undefined {
    const named = isTrunk(place.branch) ? this.bySession.get(place.session) : this.byBranch.get(branchKey(place));
    const isAhead = (mention: Mention): boolean =>
      ((mention.session === place.session && mention.turn - turn) || mention.at - at) >= 0;
    const near = named?.filter((mention) => Math.abs(mention.at - at) <= REACH_DAYS * DAY_MS) ?? [];
    const last = near.at(-1);
    return (near.find(isAhead) ?? (last?.branch === place.branch ? last : undefined))?.url;
  }
}

function firstOfEach(mentions: readonly Mention[], keyOf: (mention: Mention) => string): Map<string, Mention> {
  return new Map(Array.from(groupBy(mentions, keyOf), ([key, [first]]) => [key, first as Mention]));
}
