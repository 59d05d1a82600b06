import type { Request } from "@/lib/facts/types";
import { emptyUsage, type Usage } from "@/lib/facts/usage";
import { groupBy } from "@/lib/util/collections";
import { noteTurnErrors } from "./errors";
import type { Run, Session, Turn } from "./session-types";
import { addCallTo, callsOf, stepNear } from "./timeline";

export type ToolCallSites = ReadonlyMap<number, { run: Run; step: number }>;

/** Lists a session's turns, and gives every call and sub-agent the number of its own. */
export function numberTurns(main: Run, agents: readonly Run[], toolCalls: ToolCallSites): Turn[] {
  const turns: Turn[] = [];
  const open = (at: number, step: number, request?: Request): number => {
    const origin = request?.origin === "human" || request?.origin === "scripted" ? request.origin : "wake";
    const scripted = origin === "wake" ? (turns.at(-1)?.scripted ?? false) : origin === "scripted";
    const number = turns.length + 1;
    turns.push({ number, at, origin, scripted, text: request?.text ?? "", step, error: null });
    return number;
  };

  const openingCommands = commandsAtRest(main);
  const requestsByStep = groupBy(main.requests, ({ step }) => step);
  /** The turn that a step starts or goes back to. After the last step, only a request starts one. */
  const turnFrom = (index: number): number => {
    const arrived = requestsByStep.get(index) ?? [];
    const asked = arrived.filter(({ origin }) => origin !== "wake").map((request) => open(request.at, index, request));
    // A wake-up is a turn only once it causes a call, and not if it comes with a request.
    if (asked.length > 0 || index === main.steps.length) return asked.at(-1) ?? 0;
    const wake = arrived.at(-1);
    if (wake) return launchingTurn(toolCalls.get(wake.toolCall ?? 0)) || open(wake.at, index, wake);
    const command = openingCommands.get(index);
    return command ? open(command.at, index, command) : 0;
  };
  let current = 0;
  main.steps.forEach((step, index) => {
    if (requestsByStep.has(index) || openingCommands.has(index)) current = turnFrom(index);
    current ||= open(step.call.at, index);
    step.turn = current;
  });
  turnFrom(main.steps.length);

  const turnAt = (at: number): number => (turns.findLast((turn) => turn.at <= at) ?? turns[0])?.number ?? open(at, 0);
  for (const side of main.sideCalls) {
    // A call that is ahead of its transcript can be the first of its turn.
    const follows = side.call.side === "conversation" ? undefined : stepNear(main, Math.max(0, side.step - 1));
    side.turn = follows?.turn ?? turnAt(side.call.at);
  }
  for (const run of agents) {
    run.turn = launchingTurn(run.launchedBy) || run.launchedBy?.run.turn || turnAt(run.at);
    for (const call of callsOf(run)) call.turn = run.turn;
  }
  noteTurnErrors(main, turns);
  return turns;
}

/** By step, the last command typed while the model was at rest. Some, such as `/goal`, set it to work. */
function commandsAtRest({ localCommands, steps }: Run): Map<number, Request> {
  const atRest = localCommands.filter(
    ({ command, step }) => command && !steps[step - 1]?.outputs.some(({ kind }) => kind === "tool_call"),
  );
  return new Map(atRest.map((command) => [command.step, command]));
}

/** The turn of the main run's step from which a chain of launches started, or 0. */
function launchingTurn(site: Run["launchedBy"] | undefined): number {
  if (!site) return 0;
  return site.run.role === "main" ? (site.run.steps[site.step]?.turn ?? 0) : launchingTurn(site.run.launchedBy);
}

export function turnNumbered<Kind extends Turn>(turns: readonly Kind[], number: number): Kind | undefined {
  return turns[number - 1];
}

export type TurnTotal = Turn & Usage & { launches: number };

/** Each turn with all that it caused, sub-agents included. */
export function turnTotals({ turns, runs }: Session): TurnTotal[] {
  const totals = turns.map((turn): TurnTotal => Object.assign(emptyUsage(), turn, { launches: 0 }));
  for (const run of runs) {
    const launching = turnNumbered(totals, run.turn ?? 0);
    if (launching && run.role !== "housekeeping") launching.launches++;
    for (const call of callsOf(run)) {
      const total = turnNumbered(totals, call.turn);
      if (total) addCallTo(total, call);
    }
  }
  return totals;
}
