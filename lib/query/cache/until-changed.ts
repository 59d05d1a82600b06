import type { Db } from "@/db/connection";
import { getOrCreate } from "@/lib/util/collections";
import { getArchiveVersion } from "./archive-version";

const MAX_ANSWERS = 50;

/** For what most pages ask, or one page asks several times: answers it once until the archive changes. */
export function cachedUntilChanged<Details extends unknown[], Answer>(
  ask: (db: Db, ...details: Details) => Answer,
): (db: Db, ...details: Details) => Answer {
  const memories = new WeakMap<Db, { version: string; answers: Map<string, Answer> }>();
  return (db, ...details) => {
    const version = getArchiveVersion(db);
    let memory = memories.get(db);
    if (memory?.version !== version || memory.answers.size > MAX_ANSWERS) {
      memory = { version, answers: new Map() };
      memories.set(db, memory);
    }
    return getOrCreate(memory.answers, JSON.stringify(details), () => ask(db, ...details));
  };
}
