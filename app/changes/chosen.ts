import type { Change } from "@/lib/features/changes/recorded";
import type { Subject } from "@/lib/features/changes/study-changes";
import { parseDay } from "@/lib/query/filter";

/** The change that the address names: by its id, or else by its day and project. Any day may be asked about. */
export function parseChosen(params: URLSearchParams, known: Change[]): (Subject & Partial<Change>) | undefined {
  const [id, at, project] = [params.get("change"), params.get("at"), params.get("for") || null];
  const named = known.find((change) => change.id === id);
  if (named || !at) return named;
  const day = parseDay("at", at);
  if (id) return { id, day, project };
  return known.find((change) => change.day === day && change.project === project) ?? { day, project };
}
