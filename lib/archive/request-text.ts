import { type Db, writing } from "@/db/connection";
import { setNote } from "@/db/notes";
import { files, threads } from "@/db/schema/facts";
import { refreshSessions } from "@/lib/derive/refresh";
import { markStale, staleSessionIds } from "@/lib/derive/stale";
import { redact } from "@/lib/privacy/redact";
import { wipeLog } from "./forget";
import { repack } from "./repack";
import type { HeldSettings } from "./settings";

/** Applies a change of `storeRequestText` to what is already in the archive. */
export function switchRequestText(db: Db, held: HeldSettings): void {
  const { settings } = held;
  if (settings.storeRequestText) {
    // Every parser is newer than 0, so the files that still exist are read again.
    db.update(files).set({ parserVersion: 0 }).run();
  } else {
    for (const { id, session } of db.select().from(threads).all()) {
      writing(db, () => {
        repack(db, id, (fact) => redact(fact, false));
        markStale(db, session);
      });
    }
    refreshSessions(db, held, staleSessionIds(db));
    wipeLog(db);
  }
  setNote(db, "keepsRequestText", settings.storeRequestText);
}
