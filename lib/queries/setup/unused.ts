import type { Db } from "@/db/connection";
import { uses } from "@/db/schema/setup";
import { USABLE_KINDS, type UsableKind } from "@/lib/analysis/setup/uses";
import type { Provenance, Removal } from "@/lib/clients/client";
import { clientNamed } from "@/lib/clients/registry";
import { compareText } from "@/lib/collections";
import { everything, type Filter } from "@/lib/filter";
import { addDays, dayNumber } from "@/lib/time/days";
import { dayAt } from "@/lib/time/zones";
import { getSpan } from "../calendar";
import { remembered } from "../remembered";
import { type Carried, getCarried } from "./carried";
import { getOnOffer } from "./on-offer";

export const UNUSED_DAYS = 30;

/** Its charge is that of the last `UNUSED_DAYS` days under the filter. */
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
  /** The kinds that no transcript lists: nothing can be said of them. */
  unknown: UsableKind[];
  /** Never used either, but on offer for too few days. */
  tooRecent: number;
  /** Never used either, but built in or part of an account. */
  notRemovable: number;
}

export function provenanceOf(client: string, kind: UsableKind, name: string): Provenance | undefined {
  return clientNamed(client)?.provenanceOf?.(kind, name);
}

function pluginOf(provenance: Provenance | undefined): string | undefined {
  return provenance?.owner === "user" && provenance.removal.how === "plugin" ? provenance.removal.plugin : undefined;
}

const getEverUsed = remembered((db) => db.selectDistinct({ kind: uses.kind, name: uses.name }).from(uses).all());

/**
 * Skills and MCP servers that are still on offer, have been for `UNUSED_DAYS` days, and were never used.
 * A use counts whatever the filter: what one project ignores, another may need.
 */
export function getUnused(db: Db, filter: Filter): Unused {
  const { zone } = filter;
  const unused: Unused = { items: [], unknown: [], tooRecent: 0, notRemovable: 0 };
  const last = getSpan(db, { ...filter, from: null })?.last;
  if (!last) return { ...unused, unknown: [...USABLE_KINDS] };
  const month = { ...filter, from: addDays(last, 1 - UNUSED_DAYS), to: last };
  const history = {
    ...everything(zone),
    to: filter.to,
    project: filter.project,
    client: filter.client,
    source: filter.source,
  };
  const used = getEverUsed(db);

  for (const kind of USABLE_KINDS) {
    const onOffer = getOnOffer(db, history, kind);
    if (!onOffer) {
      unused.unknown.push(kind);
      continue;
    }
    const offers = new Map(onOffer.map((offer) => [offer.name, offer]));
    const usedNames = new Set(used.flatMap((use) => (use.kind === kind ? use.name : [])));
    for (const item of getCarried(db, month, kind)) {
      const offer = offers.get(item.name);
      // A session without a listing cannot tell that `commit` was short for `git:commit`.
      const shortName = item.name.slice(item.name.indexOf(":") + 1);
      if (!offer || usedNames.has(item.name) || (usedNames.has(shortName) && !offers.has(shortName))) continue;
      const provenance = provenanceOf(item.client, kind, item.name);
      const daysOffered =
        Math.min(dayNumber(dayAt(offer.lastAt, zone)), dayNumber(last)) - dayNumber(dayAt(offer.firstAt, zone)) + 1;
      if (provenance?.owner !== "user") unused.notRemovable++;
      else if (daysOffered < UNUSED_DAYS) unused.tooRecent++;
      else {
        const plugin = pluginOf(provenance);
        const sharesPlugin =
          plugin !== undefined &&
          used.some((use) => pluginOf(provenanceOf(item.client, use.kind, use.name)) === plugin);
        unused.items.push({
          ...item,
          firstAt: offer.firstAt,
          kind,
          daysOffered,
          removal: provenance.removal,
          sharesPlugin,
        });
      }
    }
  }
  unused.items.sort((a, b) => b.weighted - a.weighted || compareText(a.name, b.name));
  return unused;
}
