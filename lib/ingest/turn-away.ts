// What belongs to a forgotten project is turned away before it is stored: to erase it afterwards costs a wipe.
import type { Db } from "@/db/connection";
import { forgetSession } from "@/lib/archive/privacy/forget";
import { barVersion, forgetFile, getNamesForgotten } from "@/lib/archive/privacy/forgotten-files";
import { getForgottenBy } from "@/lib/archive/privacy/forgotten-projects";
import { isForgottenSession, isKnownThread } from "@/lib/archive/store-pack";
import { groupBy, maxBy } from "@/lib/util/collections";
import type { FileRead } from "./read-file";

/** The reads that are left to store. Call it within a write. */
export function withoutForgotten(db: Db, reads: readonly FileRead[]): FileRead[] {
  forgetNewSessions(db, reads);
  const namesForgotten = getNamesForgotten(db);
  return reads.filter(({ packs, previous, next, isFinished }) => {
    if (packs.length > 0) {
      const isForgotten = packs.every(({ thread }) => isForgottenSession(db, thread.session));
      return !(isForgotten && forgetFile(db, next.path, previous?.id));
    }
    if (previous || !isFinished || !namesForgotten(next)) return true;
    barVersion(db, next);
    return false;
  });
}

/** A session that is already there is judged by all its facts, when it is analysed. */
function forgetNewSessions(db: Db, reads: readonly FileRead[]): void {
  const forgottenBy = getForgottenBy(db);
  const placed = reads.flatMap(({ packs }) => packs.filter(({ thread, directory }) => !thread.agent && directory));
  for (const [session, packs] of groupBy(placed, ({ thread }) => thread.session)) {
    const entries = forgottenBy(maxBy(packs, ({ firstAt }) => -firstAt)?.directory ?? "");
    if (entries.length > 0 && !isKnownThread(db, { session, agent: null })) forgetSession(db, session, entries);
  }
}
