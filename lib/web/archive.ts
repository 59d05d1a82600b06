import { connection } from "next/server";
import { type Db, openArchive } from "@/db/connection";
import { getOrCreate } from "@/lib/collections";
import { dataFolder } from "./environment";

/** Each route is a bundle of its own; they share one connection through the global object. */
const shared: typeof globalThis & { tokentabArchives?: Map<string, Db> } = globalThis;

export async function getArchive(): Promise<Db> {
  // Without this, the build would render the page once, with the builder's data.
  await connection();
  return currentArchive();
}

/** For code that runs outside a render, such as a stream's timer. */
export function currentArchive(): Db {
  shared.tokentabArchives ??= new Map();
  // The folder changes once, if a demo stood in until the first transcript came.
  const folder = dataFolder();
  return getOrCreate(shared.tokentabArchives, folder, () => openArchive(folder));
}
