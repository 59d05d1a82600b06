"use server";

import { revalidatePath } from "next/cache";
import type { Db } from "@/db/connection";
import { addLabel, MARKS, parseLabel, removeLabel, setMark } from "@/lib/features/labels/store";
import { searchSessions } from "@/lib/features/sessions/session-search";
import { parseFilter } from "@/lib/query/filter";
import { currentArchive } from "@/lib/server/archive";
import { getSettings, zoneOf } from "@/lib/server/environment";
import { fieldOf } from "@/lib/server/form-fields";
import { attempt, type SaveResult } from "@/lib/server/save-settings";

/** One session, or all that the list shows for a query's filter and search. */
export type Target = { session: string } | { query: string };

function sessionsOf(db: Db, target: Target): string[] {
  if ("session" in target) return [target.session];
  const params = new URLSearchParams(target.query);
  const filter = parseFilter(params, zoneOf(getSettings()));
  return searchSessions(db, filter, params.get("search") ?? "").map(({ id }) => id);
}

/** In the archive on show, so that a demo's labels stay in the demo. */
function change(target: Target, edit: (db: Db, sessions: string[]) => void): Promise<SaveResult> {
  return attempt(() => {
    const db = currentArchive();
    edit(db, sessionsOf(db, target));
    revalidatePath("/", "layout");
  });
}

export async function giveLabel(target: Target, _: null, form: FormData): Promise<SaveResult> {
  return change(target, (db, sessions) => addLabel(db, sessions, parseLabel(fieldOf(form, "label"))));
}

export async function takeLabel(target: Target, label: string): Promise<SaveResult> {
  return change(target, (db, sessions) => removeLabel(db, sessions, label));
}

export async function saveMark(session: string, _: null, form: FormData): Promise<SaveResult> {
  const mark = MARKS.find((one) => one === fieldOf(form, "mark")) ?? null;
  return change({ session }, (db, sessions) => setMark(db, sessions, mark));
}
