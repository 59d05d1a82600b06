import type { Db } from "@/db/connection";
import { getNote, setNote } from "@/db/notes";

/** Asks for a wipe. Call it within the write that erases, so that no crash comes between the two. */
export function noteErased(db: Db): void {
  setNote(db, "erasures", (getNote(db, "erasures") ?? 0) + 1);
}
