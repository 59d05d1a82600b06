import { sep } from "node:path";
import type { Db } from "@/db/connection";
import { sources } from "@/db/schema/facts";
import { clientNamed } from "@/lib/clients/registry";
import { groupBy, maxBy } from "@/lib/util/collections";
import { DAY_MS } from "@/lib/util/days";
import type { FoundFile } from "./discover";

/** The clean-up runs when the client starts, and a week can pass without a session. */
const SLACK_MS = 7 * DAY_MS;

/** Records the sources that are new to the archive, and how much of their past was already gone. */
export function noteFirstImports(db: Db, files: readonly FoundFile[], now: number): void {
  const known = db.select({ folder: sources.folder }).from(sources).all();
  for (const [{ folder, name }, own] of groupBy(files, (file) => file.source)) {
    if (known.some((source) => `${folder}${sep}`.startsWith(`${source.folder}${sep}`))) continue;
    const limits = [...groupBy(own, (file) => file.client)].flatMap(([client, ofClient]) => {
      return thinnedBefore(ofClient, clientNamed(client)?.retentionDays ?? null, now) ?? [];
    });
    const source = { folder, name, thinnedBefore: maxBy(limits, (at) => at) };
    db.insert(sources).values(source).onConflictDoNothing().run();
  }
}

/** An oldest file that is about as old as the retention limit shows a clean-up at work. */
function thinnedBefore(files: readonly FoundFile[], retentionDays: number | null, now: number): number | null {
  const oldest = maxBy(files, (file) => -file.modifiedAt)?.modifiedAt;
  if (retentionDays === null || oldest === undefined) return null;
  const limit = now - retentionDays * DAY_MS;
  return Math.abs(oldest - limit) <= SLACK_MS ? Math.min(oldest, limit) : null;
}
