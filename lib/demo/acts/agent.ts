import { anyWords } from "../filler";
import { SimulatedContext } from "../format/context";
import { writePrefix } from "../format/prefix";
import { respond } from "../format/respond";
import { Thread } from "../format/thread";
import type { Line } from "../format/transcript";
import { BRIEF_ENDINGS } from "../story/briefs";
import type { Model } from "../story/models";
import { about } from "../story/prompts";
import { LAUNCH_SIZE, ROLES, type Role } from "../story/roles";
import { billableIn } from "../tally/usage";
import { makeMove } from "./moves";

export interface Assignment {
  role: Role;
  model: Model;
  description: string;
  brief: string;
  /** The agent works until it has spent this many billable tokens. */
  size: number;
  reportWords: number;
  /** Its files have been deleted, so only its parent tells of it. */
  isLost?: boolean;
  /** What it does before it follows its habits. */
  begin?: (thread: Thread) => void;
}

export interface Outcome {
  agentId: string;
  report: string;
  endsAt: number;
  /** What the client reports as the agent's total, although it is only its last context. */
  totalTokens: number;
}

export function assign({ random, session }: Thread, role: Role, topic = session.plan.topic): Assignment {
  const { era, project } = session.plan;
  const style = random.evenly("bounded") < era.boundedShare ? "bounded" : "unbounded";
  const ending = random.pick(BRIEF_ENDINGS[style][project.language]);
  const description = about(topic, role.task[project.language]);
  return {
    role,
    model: (random.evenly(`model ${role.type}`) < 0.25 && role.otherModel) || role.model || era.mainModel,
    description,
    brief: `${description}. ${ending.text}`,
    size: random.around(LAUNCH_SIZE[style] * role.size, 0.14, random.evenly(`${style} ${role.type}`)),
    reportWords: random.around(ending.words * 0.7, 0.22),
  };
}

/** Runs a sub-agent from its brief to its report, in its own files. `meta` says how it was launched. */
export function runAgent(parent: Thread, assignment: Assignment, meta: Line, folder = "subagents"): Outcome {
  const { random } = parent;
  const { role, model, description, isLost } = assignment;
  const session = isLost ? parent.session.lostPart() : parent.session;
  const agentId = `a${random.hex(16)}`;
  const isFork = role === ROLES.fork;
  const thread = new Thread(session, {
    agentId,
    type: role.type,
    effort: role.effort,
    context: isFork ? parent.context.fork() : new SimulatedContext(model, "5m"),
    transcript: session.transcript(`/${folder}/agent-${agentId}.jsonl`, agentId),
    startsAt: parent.clock + 200,
  });
  session.transcript(`/${folder}/agent-${agentId}.meta.json`).note({
    agentType: role.type,
    isFork: isFork || undefined,
    description,
    parentAgentId: parent.agentId ?? undefined,
    spawnDepth: parent.agentId ? 2 : 1,
    ...meta,
  });

  if (isFork) briefFork(thread, parent, assignment.brief, meta.toolUseId);
  else {
    writePrefix(thread);
    thread.say(assignment.brief, { brief: "asked" });
  }
  assignment.begin?.(thread);
  do makeMove(thread, role.habits);
  while (billableIn(thread.run.calls) < assignment.size);
  const report = anyWords(random, assignment.reportWords);
  respond(thread, { text: report });
  return { agentId, report, endsAt: thread.clock, totalTokens: thread.context.size };
}

/** A fork's file opens with a copy of the response that launched it, which must not be counted again. */
function briefFork(thread: Thread, parent: Thread, brief: string, toolUseId: unknown): void {
  const origin = { parentSessionId: thread.session.id, parentLastUuid: parent.transcript.lastUuid };
  thread.transcript.note({ type: "fork-context-ref", agentId: thread.agentId, ...origin });
  thread.write({ ...parent.lastResponse });
  const text = `<fork-boilerplate>\nYou are a fork. Do one thing, then report.\n</fork-boilerplate>\n\nYour directive: ${brief}`;
  const result = { type: "tool_result", tool_use_id: toolUseId, content: "Fork started." };
  thread.send([result, { type: "text", text }], result.content.length + text.length, { brief: "asked" });
}
