import { connection } from "next/server";
import { type Db, openArchive } from "@/db/connection";
import { dataFolder } from "./environment";

/** Each route is a bundle of its own; they share one connection through the global object. */
const shared: typeof globalThis & { tokentabArchive?: Db } = globalThis;

export async function getArchive(): Promise<Db> {
  // Without this, the build would render the page once, with the builder's data.
  await connection();
  shared.tokentabArchive ??= openArchive(dataFolder());
  return shared.tokentabArchive;
}
