import { isDeepStrictEqual } from "node:util";
import { eq } from "drizzle-orm";
import { type Db, reading, writing } from "@/db/connection";
import { getImportUnderWay } from "@/db/notes";
import { alerts } from "@/db/schema/alerts";
import { perConnection } from "@/db/statements";
import { getLiveSessions } from "@/lib/features/now";
import type { Settings } from "@/lib/settings/schema";
import { KIND_NAMES, KINDS } from "./kinds";

export interface Outlook {
  settings: Settings;
  zone: string;
  now: number;
}

type Row = typeof alerts.$inferSelect;
type Found = Pick<Row, "id" | "kind" | "session" | "turn" | "run" | "figures" | "openUntil">;

/** An alert with no end of its own is renewed this often, and lapses within twice as long if nothing looks again. */
const LEASE_MS = 10 * 60_000;

const unclosed = perConnection((db) => db.select().from(alerts).where(eq(alerts.isClosed, false)).prepare());

/** Opens an alert for what is wrong at this instant, and closes the others. It writes only if that changes anything. */
export function raiseAlerts(db: Db, outlook: Outlook): void {
  const { now } = outlook;
  // Half a history is no measure of what is usual.
  if (getImportUnderWay(db)) return;
  const seen = reading(db, () => changesDue(db, outlook));
  if (seen.changed.length === 0 && seen.ended.length === 0) return;
  writing(db, () => {
    // Again under the lock, since another process may have seen a later state.
    const { changed, ended } = changesDue(db, outlook);
    for (const found of changed) {
      db.insert(alerts)
        .values({ ...found, since: now, sendAt: now })
        .onConflictDoUpdate({ target: alerts.id, set: { ...found, isClosed: false } })
        .run();
    }
    for (const { id, openUntil } of ended) {
      db.update(alerts)
        .set({ isClosed: true, openUntil: Math.min(openUntil, now) })
        .where(eq(alerts.id, id))
        .run();
    }
  });
}

function changesDue(db: Db, outlook: Outlook): { changed: Found[]; ended: Row[] } {
  const held = new Map(
    unclosed(db)
      .all()
      .map((row) => [row.id, row]),
  );
  const changed = findAll(db, outlook).filter((found) => {
    const row = held.get(found.id);
    held.delete(found.id);
    return !isDeepStrictEqual(row, { ...row, ...found });
  });
  return { changed, ended: [...held.values()] };
}

function findAll(db: Db, { settings, zone, now }: Outlook): Found[] {
  const scene = { db, settings, zone, now, live: getLiveSessions(db, now) };
  const leaseEnd = (Math.floor(now / LEASE_MS) + 2) * LEASE_MS;
  return KIND_NAMES.filter((kind) => !settings.mutedAlerts.includes(kind)).flatMap((kind) =>
    KINDS[kind].find(scene).map(({ key, figures, session = null, turn = null, run = null, until = leaseEnd }) => ({
      id: [kind, ...key].join(":"),
      kind,
      session,
      turn,
      run,
      figures,
      openUntil: until,
    })),
  );
}
