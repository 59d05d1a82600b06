import { Random } from "@/lib/util/random";
import { makeMove } from "./acts/moves";
import { openMainThread, request } from "./format/main-thread";
import { Session } from "./format/session";
import { PROJECTS } from "./story/projects";
import { about, PHRASES } from "./story/prompts";
import { MAIN_HABITS } from "./story/roles";
import { eraAt } from "./story/timeline";

export interface LongSession {
  id: string;
  /** Adds one call, and its tool's result, to the file. */
  appendCall: () => void;
}

const CALLS_PER_TURN = 25;
const SEED = 5_000;

/** Writes one session whose main thread has at least `calls` calls. A thousand take about four hours. */
export function writeLongSession(folder: string, calls: number, startsAt: number): LongSession {
  const random = new Random(SEED);
  const plan = { project: PROJECTS.storefront, era: eraAt(0.9), topic: "the shop", title: "Rewrite the whole shop" };
  const session = new Session(plan, random);
  const thread = openMainThread(session, startsAt);
  while (thread.run.calls.length < calls) {
    request(thread, about(plan.topic, random.pick(PHRASES.en.followUps)));
    const turnEnd = Math.min(calls, thread.run.calls.length + CALLS_PER_TURN);
    while (thread.run.calls.length < turnEnd) makeMove(thread, MAIN_HABITS);
  }
  session.save(folder);
  return {
    id: session.id,
    appendCall: () => {
      makeMove(thread, { read: 1 });
      session.save(folder);
    },
  };
}
