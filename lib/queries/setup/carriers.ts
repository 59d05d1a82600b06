import type { Db } from "@/db/connection";
import { runs, sessions } from "@/db/schema/sessions";
import type { ListedKind } from "@/lib/analysis/setup/listings";
import type { Filter } from "@/lib/filter";
import { among } from "../scope";
import { type Carried, getCarried } from "./carried";

export type Carrier = Carried & { session: string; title: string; project: string; at: number };

/** The sessions that were sent each skill, server or file, or just one, with what it cost them. Newest first. */
export function getCarriers(db: Db, filter: Filter, kind: ListedKind, name?: string): Carrier[] {
  const rows = getCarried(db, filter, kind, { by: runs.session, name });
  const ids = rows.map(({ group }) => group);
  const found = db
    .select({ id: sessions.id, title: sessions.title })
    .from(sessions)
    .where(among(sessions.id, ids))
    .all();
  const titles = new Map(found.map(({ id, title }) => [id, title]));
  return rows
    .map((row) => ({
      ...row,
      session: row.group,
      title: titles.get(row.group) ?? "",
      project: [...row.projects].join(),
      at: row.lastAt,
    }))
    .sort((a, b) => b.at - a.at);
}
