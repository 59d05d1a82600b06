import type { Db } from "@/db/connection";
import { runs } from "@/db/schema/sessions";
import { uses } from "@/db/schema/setup";
import type { Provenance, Removal } from "@/lib/clients/client";
import { clientNamed } from "@/lib/clients/registry";
import { cachedUntilChanged } from "@/lib/query/cache/until-changed";
import { getSpan } from "@/lib/query/calendar";
import { type Filter, widenTo } from "@/lib/query/filter";
import { groupBy } from "@/lib/util/collections";
import { addDays, type Day, dayNumber } from "@/lib/util/days";
import { dayAt } from "@/lib/util/zones";
import { USABLE_KINDS, type UsableKind } from "../analysis/uses";
import { type Carried, costliestFirst, getCarried } from "./carried";
import { getOnOffer } from "./on-offer";

export const UNUSED_DAYS = 30;

/** Its charge is that of the `month`. */
export interface UnusedItem extends Carried {
  kind: UsableKind;
  daysOffered: number;
  removal: Removal;
  /** Removing its plugin would take away something that is used. */
  sharesPlugin: boolean;
}

export interface Unused {
  /** Costliest first. */
  items: UnusedItem[];
  /** The `UNUSED_DAYS` days up to the latest call under the filter, even if the filter starts later. */
  month: { from: Day; to: Day } | null;
  /** The kinds that no transcript lists: nothing can be said of them. */
  unknown: UsableKind[];
  /** Never used either, but on offer for too few days. */
  tooRecent: number;
  /** Never used either, but built in or part of an account. */
  notRemovable: number;
}

export function provenanceOf(
  client: string,
  kind: UsableKind,
  name: string,
  givenName?: string,
): Provenance | undefined {
  return clientNamed(client)?.provenanceOf?.(kind, name, givenName);
}

const getEverUsed = cachedUntilChanged((db) =>
  db.selectDistinct({ kind: uses.kind, name: uses.name }).from(uses).all(),
);
const getEverLaunched = cachedUntilChanged((db) => db.selectDistinct({ name: runs.agent }).from(runs).all());

function sharesPlugin(db: Db, { plugin }: Removal): boolean {
  if (!plugin) return false;
  const isOfPlugin = ({ name }: { name: string }): boolean => plugin.prefixes.some((start) => name.startsWith(start));
  return getEverUsed(db).some(isOfPlugin) || getEverLaunched(db).some(isOfPlugin);
}

/**
 * Skills and MCP servers that are still on offer, have been for `UNUSED_DAYS` days, and were never used.
 * A use counts whatever the filter: what one project ignores, another may need.
 */
export function getUnused(db: Db, filter: Filter): Unused {
  const { zone } = filter;
  const unused: Unused = { items: [], month: null, unknown: [], tooRecent: 0, notRemovable: 0 };
  const last = getSpan(db, { ...filter, from: null })?.last;
  if (!last) return { ...unused, unknown: [...USABLE_KINDS] };
  unused.month = { from: addDays(last, 1 - UNUSED_DAYS), to: last };
  const month = { ...filter, ...unused.month };
  const history = { ...widenTo("session", filter), from: null };
  const used = getEverUsed(db);

  for (const kind of USABLE_KINDS) {
    if (!getOnOffer(db, history, kind)) {
      unused.unknown.push(kind);
      continue;
    }
    const usedNames = new Set(used.flatMap((use) => (use.kind === kind ? use.name : [])));
    // Each client has its own settings, so a skill that two of them carry is two things to turn off.
    for (const [client, items] of groupBy(getCarried(db, month, kind, { by: "client" }), (item) => item.client)) {
      const onOffer = getOnOffer(db, { ...history, client: [client] }, kind);
      const offers = new Map(onOffer?.map((offer) => [offer.name, offer]));
      for (const item of items) {
        const offer = offers.get(item.name);
        // A session without a listing cannot tell that `commit` was short for `git:commit`.
        const shortName = item.name.slice(item.name.indexOf(":") + 1);
        if (!offer || usedNames.has(item.name) || (usedNames.has(shortName) && !offers.has(shortName))) continue;
        const { firstAt, lastAt, givenName } = offer;
        const provenance = provenanceOf(client, kind, item.name, givenName);
        const daysOffered =
          Math.min(dayNumber(dayAt(lastAt, zone)), dayNumber(last)) - dayNumber(dayAt(firstAt, zone)) + 1;
        if (provenance?.owner !== "user") unused.notRemovable++;
        else if (daysOffered < UNUSED_DAYS) unused.tooRecent++;
        else {
          const { removal } = provenance;
          unused.items.push({ ...item, firstAt, kind, daysOffered, removal, sharesPlugin: sharesPlugin(db, removal) });
        }
      }
    }
  }
  unused.items.sort(costliestFirst);
  return unused;
}
