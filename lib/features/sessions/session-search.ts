import { and, eq } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs, turns } from "@/db/schema/sessions";
import type { Filter } from "@/lib/query/filter";
import { runsOverlapping } from "@/lib/query/scope";
import { getSessionList, type SessionRow } from "./session-list";

export interface FoundSession extends SessionRow {
  /** The first request that matches, where the title does not. */
  match?: { turn: number; excerpt: string };
}

const EXCERPT = { before: 40, length: 200 };

/** Without case or accents, which SQLite's own matching knows only for ASCII. */
function fold(text: string): string {
  return text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();
}

/** The sessions under a filter whose title, or one of whose requests, holds every word of a search. */
export function searchSessions(db: Db, filter: Filter, search: string): FoundSession[] {
  const list = getSessionList(db, filter);
  const words = fold(search).split(/\s+/).filter(Boolean);
  if (words.length === 0) return list;
  const find = (text: string): number => {
    const folded = fold(text);
    return words.every((word) => folded.includes(word)) ? folded.indexOf(words[0] ?? "") : -1;
  };

  // Requests hang on the main run, whichever agent the filter asks for.
  const requests = db
    .select({ session: runs.session, turn: turns.number, text: turns.text })
    .from(runs)
    .crossJoin(turns)
    .where(and(runsOverlapping({ ...filter, agent: [] }), eq(turns.runId, runs.id)));
  const matches = new Map<string, FoundSession["match"]>();
  for (const { session, turn, text } of requests.all()) {
    const index = matches.has(session) ? -1 : find(text);
    if (index < 0) continue;
    const start = Math.max(0, index - EXCERPT.before);
    matches.set(session, { turn, excerpt: `${start > 0 ? "…" : ""}${text.slice(start, start + EXCERPT.length)}` });
  }
  return list.flatMap((row) => {
    if (find(row.title) >= 0 || row.id === search.trim()) return [row];
    return matches.has(row.id) ? [{ ...row, match: matches.get(row.id) }] : [];
  });
}
