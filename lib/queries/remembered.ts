import type { Db } from "@/db/connection";
import { getArchiveVersion } from "./archive-version";

/** Answers a question about the whole archive once for each of its versions. */
export function remembered<Answer>(ask: (db: Db) => Answer): (db: Db) => Answer {
  const answers = new WeakMap<Db, { version: string; answer: Answer }>();
  return (db) => {
    const version = getArchiveVersion(db);
    let known = answers.get(db);
    if (known?.version !== version) {
      known = { version, answer: ask(db) };
      answers.set(db, known);
    }
    return known.answer;
  };
}
