import type { Db } from "@/db/connection";
import { unreadablePaths } from "@/db/schema/facts";
import { staleSessionIds } from "@/lib/archive/derive/stale";
import { sumBy } from "@/lib/util/collections";
import type { PendingFile } from "./sweep";

const LIMITS = { files: 500, bytes: 32 * 2 ** 20, sessions: 100 };

/** More to read, or to analyse again, than live sessions ever bring at once. */
export function isLargeWork(db: Db, pending: readonly PendingFile[]): boolean {
  // What cannot be read stays pending, however often it is tried.
  const failed = new Set(db.select({ path: unreadablePaths.path }).from(unreadablePaths).values().flat());
  const files = pending.filter(({ path }) => !failed.has(path));
  const bytes = sumBy(files, (file) => file.unreadBytes);
  return files.length > LIMITS.files || bytes > LIMITS.bytes || staleSessionIds(db).length > LIMITS.sessions;
}
