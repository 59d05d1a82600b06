import { connection } from "next/server";
import type { Db } from "@/db/connection";
import { shownArchive } from "./runtime";

export async function getArchive(): Promise<Db> {
  // Without this, the build would render the page once, with the builder's data.
  await connection();
  return currentArchive();
}

/** For code that runs outside a render, such as a stream's timer. */
export function currentArchive(): Db {
  return shownArchive().db;
}
