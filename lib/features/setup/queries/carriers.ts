import type { Db } from "@/db/connection";
import { sessions } from "@/db/schema/sessions";
import type { Bill } from "@/lib/analysis/ledger/charges";
import type { Filter } from "@/lib/query/filter";
import { among } from "@/lib/query/scope";
import type { ListedKind } from "../analysis/listing-types";
import { type Carried, getCarriedGroups } from "./carried";

export interface Carrier extends Bill, Pick<Carried, "name" | "tokens"> {
  session: string;
  title: string;
  project: string;
  at: number;
}

/** The sessions that were sent each skill, server or file, or just one, with what it cost them. Newest first. */
export function* eachCarrier(db: Db, filter: Filter, kind: ListedKind, name?: string): Generator<Carrier> {
  const groups = getCarriedGroups(db, filter, kind, { by: "session", name }).sort((a, b) => b.lastAt - a.lastAt);
  const ids = groups.map((group) => group.name);
  const found = db.select({ id: sessions.id, title: sessions.title }).from(sessions).where(among(sessions.id, ids));
  const titles = new Map(found.values() as [id: string, title: string][]);
  // An item that a session stopped carrying waits for the sessions that ended after that.
  let waiting: Carrier[] = [];
  for (const [index, group] of groups.entries()) {
    const [session, title] = [group.name, titles.get(group.name) ?? ""];
    for (const { name, tokens, projects, lastAt: at, raw, weighted, cost, unpricedCalls } of group.items()) {
      waiting.push({
        name,
        tokens,
        session,
        title,
        project: [...projects].join(),
        at,
        raw,
        weighted,
        cost,
        unpricedCalls,
      });
    }
    const nextEnd = groups[index + 1]?.lastAt ?? 0;
    yield* waiting.filter(({ at }) => at >= nextEnd).sort((a, b) => b.at - a.at);
    waiting = waiting.filter(({ at }) => at < nextEnd);
  }
}

export function getCarriers(...question: Parameters<typeof eachCarrier>): Carrier[] {
  return [...eachCarrier(...question)];
}
