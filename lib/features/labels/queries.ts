import { count, desc } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { labels, marks } from "@/db/schema/labels";
import { among } from "@/lib/query/scope";
import { groupBy } from "@/lib/util/collections";
import type { Mark } from "./store";

export interface Labelled {
  labels: string[];
  mark: Mark | null;
}

/** The same sessions, each with its labels in order, and its mark. */
export function withLabels<Row extends { id: string }>(db: Db, sessions: readonly Row[]): (Row & Labelled)[] {
  const ids = sessions.map(({ id }) => id);
  const given = db.select().from(labels).where(among(labels.session, ids)).orderBy(labels.label).all();
  const marked = db.select().from(marks).where(among(marks.session, ids)).all();
  const labelsOf = groupBy(given, ({ session }) => session);
  const markOf = new Map(marked.map(({ session, mark }) => [session, mark]));
  return sessions.map((row) => ({
    labels: labelsOf.get(row.id)?.map(({ label }) => label) ?? [],
    mark: markOf.get(row.id) ?? null,
    ...row,
  }));
}

export interface LabelCount {
  label: string;
  count: number;
}

/** How many of some sessions have each label, the commonest first. */
export function countLabels(db: Db, sessions: readonly { id: string }[]): LabelCount[] {
  const ids = sessions.map(({ id }) => id);
  return db
    .select({ label: labels.label, count: count() })
    .from(labels)
    .where(among(labels.session, ids))
    .groupBy(labels.label)
    .orderBy(desc(count()), labels.label)
    .all();
}
