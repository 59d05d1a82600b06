import { connection } from "next/server";
import { cache, cacheSignal } from "react";
import type { Db } from "@/db/connection";
import { shownArchive } from "./runtime";
import type { Snapshot } from "./snapshots";

/** One for each render, which its layout and all its components share. */
export const getSnapshot = cache((): Snapshot => shownArchive().snapshots.take(cacheSignal() ?? AbortSignal.abort()));

/** The archive as it was when this page began, for reading only. */
export async function getArchive(): Promise<Db> {
  // Without this, the build would render the page once, with the builder's data.
  await connection();
  return getSnapshot().db;
}

/** For code that runs outside a render: routes, actions and timers. */
export function currentArchive(): Db {
  return shownArchive().db;
}
