import { events } from "@/db/schema/spend";
import type { Placed, Run } from "@/lib/analysis/session-types";
import type { Event } from "@/lib/facts/types";
import { keysNear, type Rollup } from "../rollup";

/** A retry came to nothing if no call followed it before the next request, and the client named no cause. */
function unansweredIn({ events, requests, steps }: Run): (retry: Placed<Event>) => boolean {
  const explained = new Set(events.filter(({ kind }) => kind === "rate_limit").map(({ step }) => step));
  const askedAt = new Map(requests.map(({ step, at }) => [step, at]));
  return ({ step, at }) => !explained.has(step) && (step === steps.length || (askedAt.get(step) ?? 0) > at);
}

export const eventsRollup: Rollup<typeof events> = {
  table: events,
  rowsOf(run) {
    const isUnanswered = unansweredIn(run);
    return run.events
      .filter((event) => event.kind !== "retry" || isUnanswered(event))
      .map(({ at, step, kind, detail }) => ({ kind, detail, ...keysNear(run, at, step) }));
  },
};
