import { NONE } from "@/lib/query/filter";

const TRUNKS = new Set([NONE, "main", "master", "trunk", "develop", "dev"]);

/** All sorts of work pass through such a branch, so its name says nothing of which piece of work a call served. */
export function isTrunk(branch: string | null): boolean {
  return TRUNKS.has(branch ?? NONE);
}
