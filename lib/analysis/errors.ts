import type { Event, EventKind } from "@/lib/facts/types";
import type { EndingError, Placed, Timeline, Turn } from "./session-types";

type ErrorEvent = Placed<Event> & { kind: EndingError };

const ERRORS = new Set<EventKind>(["api_error", "rate_limit", "throttle", "stopped"] satisfies EndingError[]);

function isError(event: Placed<Event>, { steps, requests }: Timeline): event is ErrorEvent {
  const { kind, detail, step, at } = event;
  if (kind !== "rate_limit" || detail !== null) return ERRORS.has(kind);
  // A window can also fill with the very call that finishes the work.
  const wasAsked = requests.some((request) => request.step === step && request.at <= at);
  return wasAsked || (steps[step - 1]?.outputs.some((block) => block.kind === "tool_call") ?? true);
}

/** The error that a run stopped on, if neither a call nor a request came after it. */
export function endingError(run: Timeline): EndingError | null {
  const last = run.events.findLast((event) => event.step === run.steps.length && isError(event, run));
  const request = run.requests.at(-1);
  const isAskedAgain = last && request?.step === last.step && request.at > last.at;
  return last && !isAskedAgain ? (last.kind as EndingError) : null;
}

/** Gives each turn the error that none of its calls came after. Call it once the steps have their turns. */
export function noteTurnErrors(main: Timeline, turns: readonly Turn[]): void {
  for (const event of main.events) {
    if (!isError(event, main)) continue;
    const opened = turns.findLast(({ step, at }) => step === event.step && at <= event.at);
    const turn = opened ?? turns[(main.steps[event.step - 1]?.turn ?? 0) - 1];
    if (turn && main.steps.findLastIndex((step) => step.turn === turn.number) < event.step) turn.error = event.kind;
  }
}
