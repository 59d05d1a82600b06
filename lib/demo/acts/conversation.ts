import type { Random } from "@/lib/util/random";
import { anyWords } from "../filler";
import { closeMainThread, openMainThread, request } from "../format/main-thread";
import { respond, type ToolUse } from "../format/respond";
import { Session } from "../format/session";
import type { Thread } from "../format/thread";
import { PROJECT_WEIGHTS, PROJECTS } from "../story/projects";
import { about, PHRASES } from "../story/prompts";
import { MAIN_HABITS, ROLES } from "../story/roles";
import type { Era } from "../story/timeline";
import { assign } from "./agent";
import { awaitTasks, launch, workflow } from "./delegation";
import { featureOf } from "./git";
import { injectContext } from "./hooks";
import { changeTools, commandText, compactByHand, hitRateLimit, interrupt, switchModel } from "./incidents";
import { act, makeMove } from "./moves";
import { pickSkill, skill } from "./other-tools";

export interface Visit {
  startsAt: number;
  requests: number;
  hitsRateLimit?: boolean;
  /** No sub-agent and no pause, so it is over in minutes. */
  isQuick?: boolean;
}

const DELEGATIONS = {
  builder: 22,
  explorer: 18,
  reviewer: 24,
  writer: 21,
  explorers: 4,
  nested: 4,
  fork: 4,
  workflow: 3,
};
const LOST_SHARE = 0.04;
const PAUSE_SECONDS = { short: 100, coffee: 900, meeting: 5_400 };

/** A person's session, from the first request to the exit. */
export function converse(random: Random, era: Era, visit: Visit): Session {
  const project = PROJECTS[random.weighted(PROJECT_WEIGHTS, random.evenly("project"))];
  const topic = random.pick(project.topics);
  const { openings, followUps, largerAsks } = PHRASES[project.language];
  const opening = random.pick(openings);
  const feature = featureOf(project, topic, visit.startsAt);
  const session = new Session({ project, era, topic, feature, title: about(topic, opening.title) }, random);
  const thread = openMainThread(session, visit.startsAt);
  injectContext(thread, "SessionStart", 18);

  for (let turn = 0; turn < visit.requests; turn++) {
    const delegates = !visit.isQuick && random.evenly("delegates") < era.delegatedShare;
    if (turn > 0 && !visit.isQuick) pause(thread);
    if (turn > 0 && random.chance(0.06)) typeSkill(thread);
    else request(thread, about(topic, turn === 0 ? opening.prompt : random.pick(delegates ? largerAsks : followUps)));
    if (project === PROJECTS.hub) injectContext(thread, "UserPromptSubmit", 5);
    work(thread, delegates);
  }
  if (visit.hitsRateLimit) hitRateLimit(thread);
  closeMainThread(thread);
  return session;
}

function pause(thread: Thread): void {
  const { random } = thread;
  thread.wait(random.around(PAUSE_SECONDS[random.weighted({ short: 80, coffee: 15, meeting: 5 })], 0.2));
  if (random.chance(0.015)) switchModel(thread);
  else if (thread.context.size > 250_000 && random.chance(0.05)) compactByHand(thread);
}

function typeSkill(thread: Thread): void {
  const { name, load } = pickSkill(thread);
  request(thread, commandText(name));
  load();
}

function work(thread: Thread, delegates: boolean): void {
  const { random } = thread;
  if (random.chance(0.05)) act(thread, skill(thread));
  for (let moves = random.around(6, 0.3, random.evenly("moves")); moves > 0; moves--) makeMove(thread, MAIN_HABITS);
  if (delegates) act(thread, ...delegate(thread));

  if (random.chance(0.03)) interrupt(thread);
  else if (random.chance(0.008)) changeTools(thread);
  else respond(thread, { text: anyWords(random, random.around(140)) });
  awaitTasks(thread);
}

function delegate(thread: Thread): ToolUse[] {
  const { random, session } = thread;
  const kind = random.weighted(DELEGATIONS, random.evenly("delegation"));
  switch (kind) {
    case "workflow":
      return [workflow(thread)];
    case "explorers":
      return session.plan.project.topics
        .slice(0, 3)
        .map((topic) => launch(thread, assign(thread, ROLES.explorer, topic), "background"));
    case "nested": {
      const begin = (agent: Thread): void => act(agent, launch(agent, assign(agent, ROLES.explorer), "foreground"));
      return [launch(thread, { ...assign(thread, ROLES.builder), begin }, "background")];
    }
    default: {
      const isLost = kind !== "fork" && random.evenly("lost") < LOST_SHARE;
      return [
        launch(thread, { ...assign(thread, ROLES[kind]), isLost }, kind === "reviewer" ? "foreground" : "background"),
      ];
    }
  }
}
