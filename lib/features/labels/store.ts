import { and, eq } from "drizzle-orm";
import { type Db, writing } from "@/db/connection";
import { labels, marks } from "@/db/schema/labels";
import { runs } from "@/db/schema/sessions";
import { maskSecrets } from "@/lib/archive/privacy/mask";
import { isForgottenSession } from "@/lib/archive/store-pack";
import { among } from "@/lib/query/scope";
import { InputError } from "@/lib/util/input-error";
import { tidyName } from "@/lib/util/text";

export const MARKS = marks.mark.enumValues;
export type Mark = (typeof MARKS)[number];

export const MAX_LABEL_LENGTH = 80;

/** A secret is refused and not masked, since two labels would then become one. */
export function parseLabel(text: string): string {
  const label = tidyName(text);
  if (!label || label.length > MAX_LABEL_LENGTH)
    throw new InputError("label", { name: "label", max: MAX_LABEL_LENGTH });
  if (maskSecrets(label) !== label) throw new InputError("secret", { name: "label" });
  return label;
}

/** The sessions need not be imported yet. */
export function addLabel(db: Db, sessions: readonly string[], label: string): void {
  writing(db, () => {
    for (const session of notForgotten(db, sessions)) {
      db.insert(labels).values({ session, label }).onConflictDoNothing().run();
    }
    touchRuns(db, sessions);
  });
}

export function removeLabel(db: Db, sessions: readonly string[], label: string): void {
  writing(db, () => {
    db.delete(labels)
      .where(and(among(labels.session, sessions), eq(labels.label, label)))
      .run();
    touchRuns(db, sessions);
  });
}

/** Null takes their mark away. */
export function setMark(db: Db, sessions: readonly string[], mark: Mark | null): void {
  writing(db, () => {
    db.delete(marks).where(among(marks.session, sessions)).run();
    if (mark) for (const session of notForgotten(db, sessions)) db.insert(marks).values({ session, mark }).run();
  });
}

function notForgotten(db: Db, sessions: readonly string[]): string[] {
  return [...new Set(sessions)].filter((session) => !isForgottenSession(db, session));
}

/** Their triggers then tell the caches of every process which days to read again. */
function touchRuns(db: Db, sessions: readonly string[]): void {
  db.update(runs).set({ at: runs.at }).where(among(runs.session, sessions)).run();
}
