import type { Random } from "@/lib/util/random";
import { anyWords } from "../filler";
import { openMainThread, request } from "../format/main-thread";
import { respond, type ToolUse } from "../format/respond";
import { Rollout } from "../format/rollout";
import { Session } from "../format/session";
import type { Thread } from "../format/thread";
import { SOL } from "../story/models";
import { PROJECTS, type Project } from "../story/projects";
import { about, PHRASES } from "../story/prompts";
import { MAIN_HABITS, ROLES } from "../story/roles";
import { eraAt } from "../story/timeline";
import { assign } from "./agent";
import { readingCommand } from "./commands";
import { awaitTasks, launch } from "./delegation";
import { act, makeMove } from "./moves";

/** What a process says of itself from some moment on. */
export interface Beat {
  at: number;
  status: "busy" | "idle" | "waiting";
  waitingFor?: "permission prompt" | "input needed";
}

/** A session that began before `now` and goes on after it. Asking for a beat writes the lines that lead up to it. */
export interface Scene {
  session: Pick<Session, "record" | "save">;
  /** Its client keeps a file for each process. */
  hasProcessFile: boolean;
  beats: Iterator<Beat, void>;
}

const MINUTE_MS = 60_000;
/** A demo that is left open must not fill the disk. */
const PLAY_MS = 120 * MINUTE_MS;

export const SCENES: ((random: Random, now: number) => Scene)[] = [askingLeave, delegating, leftAlone, inCodex];

/** Opens a session with three finished turns, and leaves its clock at `resumesAt` if they are over by then. */
function opened(random: Random, project: Project, opening: number, resumesAt: number): Thread {
  const [topic = ""] = project.topics;
  const { openings, followUps } = PHRASES[project.language];
  const { title, prompt } = openings[opening] ?? random.pick(openings);
  const session = new Session({ project, era: eraAt(1), topic, title: about(topic, title) }, random);
  const thread = openMainThread(session, resumesAt - 45 * MINUTE_MS);
  for (const text of [prompt, random.pick(followUps), random.pick(followUps)]) {
    request(thread, about(topic, text));
    work(thread, 12);
    answer(thread);
    thread.wait(random.around(200));
  }
  thread.clock = Math.max(thread.clock, resumesAt);
  return thread;
}

function work(thread: Thread, moves: number): void {
  // No command, which could run for minutes.
  for (let left = moves; left > 0; left--) makeMove(thread, { ...MAIN_HABITS, shell: 0 });
}

function answer(thread: Thread): void {
  respond(thread, { text: anyWords(thread.random, thread.random.around(120)) });
}

function sceneOf({ session }: Thread, beats: Scene["beats"]): Scene {
  return { session, hasProcessFile: true, beats };
}

const FAILED_TRIES = 6;
const STATUS_CHECK: ToolUse = {
  name: "Bash",
  input: { command: "npm run db:status -- --env staging" },
  run: () => ({ content: "Exit code 1\nThe table refunds does not exist.", isError: true }),
};

/** Goes round in circles, waits for a permission, gets it, and soon needs another. */
function askingLeave(random: Random, now: number): Scene {
  const thread = opened(random, PROJECTS.billing, 5, now - 13 * MINUTE_MS);
  function* beats(): Scene["beats"] {
    while (thread.clock < now + PLAY_MS) {
      yield { at: thread.clock, status: "busy" };
      request(thread, "Apply the fix to the staging database, then check last night's refunds again.");
      work(thread, 5);
      for (let left = FAILED_TRIES; left > 0; left--) act(thread, STATUS_CHECK);
      let askedAt = 0;
      const migrate: ToolUse = {
        name: "Bash",
        input: { command: "npm run db:migrate -- --env staging" },
        run: () => {
          askedAt = thread.clock;
          thread.wait(30 * 60);
          return { content: anyWords(random, 30) };
        },
      };
      act(thread, migrate);
      yield { at: askedAt, status: "waiting", waitingFor: "permission prompt" };
      yield { at: thread.clock, status: "busy" };
      work(thread, 10);
      answer(thread);
      yield { at: thread.clock, status: "idle" };
      thread.wait(60);
    }
  }
  return sceneOf(thread, beats());
}

/** Keeps three sub-agents at work. */
function delegating(random: Random, now: number): Scene {
  const thread = opened(random, PROJECTS.storefront, 0, now - MINUTE_MS);
  const { topic, project } = thread.session.plan;
  function* beats(): Scene["beats"] {
    while (thread.clock < now + PLAY_MS) {
      yield { at: thread.clock, status: "busy" };
      request(thread, about(topic, random.pick(PHRASES.en.largerAsks)));
      const roles = [ROLES.explorer, ROLES.builder, ROLES.reviewer];
      act(thread, ...roles.map((role, at) => launch(thread, assign(thread, role, project.topics[at]), "background")));
      answer(thread);
      awaitTasks(thread);
      yield { at: thread.clock, status: "idle" };
      thread.wait(20);
    }
  }
  return sceneOf(thread, beats());
}

/** Has answered, and nobody comes back before its cache goes cold. */
function leftAlone(random: Random, now: number): Scene {
  const thread = opened(random, PROJECTS.hub, 1, now - 40 * MINUTE_MS);
  request(thread, "Go with the first option, and update the summary for the team.");
  work(thread, 15);
  answer(thread);
  const idle: Beat = { at: thread.clock, status: "idle" };
  return sceneOf(thread, [idle].values());
}

function inCodex(random: Random, now: number): Scene {
  const project = PROJECTS.mobile;
  const opening = "Add tests for the offline mode.";
  const rollout = new Rollout({ project, model: SOL, opening, startsAt: now - 8 * MINUTE_MS }, random);
  function* beats(): Scene["beats"] {
    for (let text = opening; rollout.endsAt < now + PLAY_MS; text = about("it", random.pick(PHRASES.en.followUps))) {
      yield { at: rollout.endsAt, status: "busy" };
      rollout.request(text);
      for (let left = 4; left > 0; left--) rollout.run({ ...readingCommand(random, project), seconds: 40 });
      rollout.answer(anyWords(random, random.around(120)));
      rollout.wait(60);
    }
  }
  return { session: rollout, hasProcessFile: false, beats: beats() };
}
