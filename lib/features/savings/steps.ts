import type { Db } from "@/db/connection";
import { canMove, editToMove } from "./moves";
import { byEdit, type Step } from "./proposal";
import { stepToCap, stepToExcerpt } from "./proposals/results";
import type { ClientInView } from "./queries/clients";
import type { Levers } from "./replay/levers";

/** What makes a client do as the levers say, for those that it has a way to. */
export function getSteps(db: Db, client: ClientInView, { compact, cap, model = [], cache }: Levers): Step[] {
  const { compactAbove, keepCache } = client.controls;
  const edits = [
    compact?.of === "tokens" && compactAbove?.(compact.at),
    cache && cache.scope !== "agents" && keepCache?.("main", cache.lifetime),
    cache && cache.scope !== "main" && keepCache?.("agents", cache.lifetime),
  ];
  const moves = model.flatMap((move) => {
    const edit = canMove(db, client, move) && editToMove(client, move.agent, move.model);
    return edit ? byEdit(edit, move.agent) : [];
  });
  return [
    ...edits.flatMap((edit) => (edit ? byEdit(edit) : [])),
    ...(cap?.tokens ? [stepToCap(client, cap.tokens)] : []),
    ...(cap?.files.length ? [stepToExcerpt(client, cap.files)] : []),
    ...moves,
  ];
}
