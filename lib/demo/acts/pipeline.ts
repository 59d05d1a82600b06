import type { Random } from "@/lib/util/random";
import { anyWords } from "../filler";
import { closeMainThread, openMainThread, request } from "../format/main-thread";
import { respond, type ToolUse } from "../format/respond";
import { Session } from "../format/session";
import type { Thread } from "../format/thread";
import { PROJECTS } from "../story/projects";
import { ROLES } from "../story/roles";
import type { Era } from "../story/timeline";
import { assign } from "./agent";
import { awaitTasks, launch } from "./delegation";
import { read, write } from "./file-tools";
import { act } from "./moves";
import { fetchPage } from "./other-tools";

export interface Job {
  title: string;
  prompt: string;
  launches: (thread: Thread) => ToolUse[];
}

export const NIGHTLY_DIGEST: Job = {
  title: "Nightly market digest",
  prompt: "Collect yesterday's news about our market, and write the morning digest.",
  launches: (thread) => [launch(thread, assign(thread, ROLES.collector), "foreground")],
};

/** Each analyst starts by fetching what all the others fetch. */
function readBackground(analyst: Thread): void {
  const notes = analyst.session.files.filter((file) => file.texture === "prose");
  act(analyst, ...notes.map((file) => read(file)), fetchPage(analyst, "market/overview"));
}

export const FAN_OUT: Job = {
  title: "Quarterly study of 14 competitors",
  prompt: "Run the quarterly study: one analyst for each of our 14 competitors, then a summary.",
  launches: (thread) =>
    Array.from("ABCDEFGHIJKLMN", (letter) =>
      launch(thread, { ...assign(thread, ROLES.analyst, `company ${letter}`), begin: readBackground }, "background"),
    ),
};

/** A session that a script starts while everyone sleeps. */
export function runJob(random: Random, era: Era, startsAt: number, job: Job): Session {
  const plan = { project: PROJECTS.watch, era, topic: "the morning digest", title: job.title, isScripted: true };
  const thread = openMainThread(new Session(plan, random), startsAt);
  request(thread, job.prompt);
  act(thread, read(random.pick(thread.session.files)));
  act(thread, ...job.launches(thread));
  awaitTasks(thread);
  act(thread, write(thread, random.pick(thread.session.files)));
  respond(thread, { text: anyWords(random, 60) });
  closeMainThread(thread);
  return thread.session;
}
