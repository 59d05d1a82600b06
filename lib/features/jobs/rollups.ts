import { jobRuns } from "@/db/schema/jobs";
import { endingError } from "@/lib/analysis/errors";
import type { Run, Session } from "@/lib/analysis/session-types";
import { keysNear, type Rollup, revisionsOf } from "@/lib/archive/derive/rollup";
import { templateOf } from "@/lib/facts/patterns";
import { activeAt, isUnfinished } from "@/lib/features/now";

const MAX_NAME_CHARS = 80;
const SCHEDULED_TASK = /^<scheduled-task [^>]*?name="([^"]+)"/;
const ONLY_THE_DATE = /^(?:today|(?:the |current )?date|nous sommes|aujourd)\b.{0,12}…$/i;
/** It hands a script its answer, and no call follows. */
const ANSWERING_TOOL = "StructuredOutput";

export const jobRunsRollup: Rollup<typeof jobRuns> = {
  table: jobRuns,
  dependsOn: (run, { main, runs, jobPrompt }) => run === main && jobPrompt && revisionsOf(runs),
  rowsOf(run, session) {
    if (run !== session.main || !session.jobPrompt) return [];
    const { at, pattern, text } = session.jobPrompt;
    return [{ pattern, name: nameFrom(text), ...endOf(session, at), ...keysNear(run, at, 0) }];
  },
};

/** Its first sentence, without what changes from one run to the next. */
function nameFrom(prompt: string): string {
  const sentences = (SCHEDULED_TASK.exec(prompt)?.[1] ?? prompt).split(/[.!?](?:\s|$)|\n/);
  for (const sentence of sentences) {
    const name = templateOf(sentence.replace(/^[#*>\s]+|[*:\s]+$/g, ""));
    if (/\p{L}/u.test(name) && !ONLY_THE_DATE.test(name)) return shortened(name);
  }
  return "";
}

function shortened(name: string): string {
  const start = [...name].slice(0, MAX_NAME_CHARS).join("");
  return start === name ? name : `${start.replace(/[\s,…]+\S*$/, "")}…`;
}

/** A person may take the session up the next morning, which is no part of the job's run. */
function endOf(
  { main, runs, turns }: Session,
  startedAt: number,
): Pick<typeof jobRuns.$inferInsert, "endedAt" | "error" | "isUnfinished"> {
  const typed = turns.find(({ origin }) => origin === "human");
  const own = typed ? { ...main, ...before(main, typed.step, typed.at) } : main;
  const agents = runs.filter(({ turn }) => turn !== null && turn < (typed?.number ?? Infinity));
  const error = endingError(own);
  const failedAt = error ? (own.events.at(-1)?.at ?? 0) : 0;
  const hasAnswered = own.steps.at(-1)?.outputs.some(({ name }) => name === ANSWERING_TOOL);
  // A review can be all the work of a sub-agent.
  const isDelegated = own.steps.length === 0 && agents.length > 0;
  return {
    endedAt: [own, ...agents].reduce((at, run) => Math.max(at, activeAt(run)), Math.max(startedAt, failedAt)),
    error,
    isUnfinished: isDelegated ? agents.some(isUnfinished) : isUnfinished(own) && !hasAnswered,
  };
}

function before({ steps, sideCalls, requests, events }: Run, step: number, at: number): Partial<Run> {
  return {
    steps: steps.slice(0, step),
    sideCalls: sideCalls.filter(({ call }) => call.at < at),
    requests: requests.filter((request) => request.at < at),
    events: events.filter((event) => event.at < at),
    unsent: [],
  };
}
