import { compareText, maxBy, sumBy } from "@/lib/collections";
import { type Info, isOutput, type Launch, type Stored } from "@/lib/facts/types";
import type { Pricer } from "@/lib/prices/pricer";
import type { OwnedThread } from "./drop-copies";
import { Launches, noteMissingLaunches } from "./launches";
import { ledgerOf } from "./ledger";
import { projectDirectory, UNKNOWN_DIRECTORY } from "./projects";
import { MAIN_AGENT, type Run, type RunRole, type Session, type Timeline, type Turn } from "./session-types";
import { startsMidway } from "./starts-midway";
import { callsOf, timelineOf } from "./timeline";
import { numberTurns } from "./turns";

const MAX_TITLE_CHARS = 120;
const MAX_TASK_CHARS = 80;

interface Described {
  run: Run;
  info: Partial<Info>;
  toolCall: number | undefined;
}

/** Builds a session from its threads, one of which is its main thread. */
export function assembleSession(threads: readonly OwnedThread[], price: Pricer, underWay?: Turn): Session {
  const ordered = threads.toSorted((a, b) => compareText(a.agent ?? "", b.agent ?? ""));
  const launches = new Launches(ordered);
  const [main, ...others] = ordered.map((thread) => describeRun(thread, launches, price)) as [
    Described,
    ...Described[],
  ];
  const agents = others.filter(({ run }) => callsOf(run).length > 0).sort((a, b) => a.run.at - b.run.at);
  const runs = [main, ...agents].map(({ run }) => run);

  const unmatched = launches.unmatched();
  const referring = [...agents, ...unmatched, ...main.run.requests];
  const toolCalls = toolCallSites(runs, new Set(referring.map(({ toolCall }) => toolCall)));
  for (const { run, toolCall } of agents) {
    const site = toolCalls.get(toolCall ?? 0) ?? null;
    if (!isDescendant(site?.run, run)) run.launchedBy = site;
  }
  const missingAgents = noteMissingLaunches(unmatched, toolCalls);
  const turns = numberTurns(main.run, runs.slice(1), toolCalls, underWay);

  const { session, client, source, facts } = ordered[0] as OwnedThread;
  const directory = [main, ...agents].find(({ info }) => info.directory)?.info.directory;
  const opening = turns.find((turn) => turn.text)?.text ?? runs.find((run) => run.role === "launch")?.brief ?? "";
  const title = main.info.title ?? main.info.generatedTitle ?? opening;
  return {
    id: session,
    client,
    source,
    directory: directory ? projectDirectory(directory) : UNKNOWN_DIRECTORY,
    title: title.replace(/\s+/g, " ").slice(0, MAX_TITLE_CHARS),
    main: main.run,
    runs,
    turns,
    copiesDropped: sumBy(threads, (thread) => thread.copiesDropped),
    missingAgents,
    meter:
      maxBy(
        facts.filter((fact) => fact.type === "meter"),
        (meter) => meter.rawTokens,
      ) ?? null,
  };
}

function describeRun(thread: OwnedThread, launches: Launches, price: Pricer): Described {
  const info = infoOf(thread.facts);
  const timeline = timelineOf(thread.facts, price);
  const { text: brief = null, briefId } = timeline.requests.find(({ origin }) => origin === "brief") ?? {};
  const launch = thread.agent === null ? undefined : launches.find(thread.agent, info, briefId);
  const type = info.agentType ?? launch?.agentType ?? info.agentTypeHint;
  const role = thread.agent === null ? "main" : roleOf(info, type, brief, timeline);
  // Without the size of its origin's prefix, all of a conversation that began elsewhere is inherited.
  const lacksOrigin = startsMidway(thread.facts) || (role === "main" && info.fork);
  const run: Run = {
    ...timeline,
    id: thread.id,
    agent: role === "launch" ? (type ?? "unknown") : role === "main" ? MAIN_AGENT : role,
    role,
    description: info.description ?? launch?.description ?? taskIn(brief),
    phase: info.phase ?? null,
    brief,
    launchedBy: null,
    turn: null,
    at: callsOf(timeline)[0]?.call.at ?? thread.facts.find((fact) => fact.at > 0)?.at ?? 0,
    durationMs: durationOf(thread.facts, launch),
    ledger: ledgerOf(timeline.steps, thread.originPrefix ?? info.originPrefix ?? (lacksOrigin ? 0 : null)),
  };
  return { run, info, toolCall: launch?.toolCall ?? info.toolCall };
}

/** An agent that its launch did not describe is named by the first line of its brief. */
function taskIn(brief: string | null): string | null {
  return brief?.trimStart().split("\n", 1)[0]?.slice(0, MAX_TASK_CHARS) || null;
}

function infoOf(facts: readonly Stored[]): Partial<Info> {
  let known: Partial<Info> = {};
  for (const fact of facts) {
    if (fact.type !== "info") continue;
    const [title, generatedTitle] = [fact.title ?? known.title, fact.generatedTitle ?? known.generatedTitle];
    known = { ...fact, ...known, title, generatedTitle };
  }
  return known;
}

function roleOf(info: Partial<Info>, type: string | undefined, brief: string | null, timeline: Timeline): RunRole {
  // Some versions leave out a warm-up's prompt.
  const isBareWarmUp = type === undefined && brief === null && timeline.steps.length === 1;
  if (info.housekeeping) return "housekeeping";
  if (info.fork || type === "fork") return "fork";
  return isBareWarmUp ? "housekeeping" : "launch";
}

/** A reported duration covers one stretch of work, so it serves only for a run that was never resumed. */
function durationOf(facts: readonly Stored[], launch: Launch | undefined): number {
  let [worked, stretches, previous] = [0, 0, 0];
  for (const fact of facts) {
    if (fact.at === 0 || (fact.type !== "request" && !isWork(fact))) continue;
    const startsStretch = previous === 0 || fact.type === "request";
    if (startsStretch) stretches++;
    else worked += Math.max(0, fact.at - previous);
    previous = Math.max(previous, fact.at);
  }
  return stretches <= 1 ? (launch?.durationMs ?? worked) : worked;
}

/** Other blocks can be written just before the request that ends a wait, and would make that wait look like work. */
function isWork(fact: Stored): boolean {
  return fact.type === "call" || (fact.type === "block" && (isOutput(fact) || fact.kind === "tool_result"));
}

function toolCallSites(runs: readonly Run[], wanted: ReadonlySet<unknown>): Map<number, { run: Run; step: number }> {
  const sites = new Map<number, { run: Run; step: number }>();
  for (const run of runs) {
    run.steps.forEach(({ outputs }, step) => {
      for (const block of outputs)
        if (block.kind === "tool_call" && wanted.has(block.id)) sites.set(block.id, { run, step });
    });
  }
  return sites;
}

/** Damaged files could otherwise make an agent its own ancestor. */
function isDescendant(run: Run | undefined, ancestor: Run): boolean {
  return run !== undefined && (run === ancestor || isDescendant(run.launchedBy?.run, ancestor));
}
