import { resultId } from "@/lib/facts/ids";
import type { Block } from "@/lib/facts/types";
import type { Usage } from "@/lib/facts/usage";
import { maxBy } from "@/lib/util/collections";
import type { Run } from "./session-types";
import { usageOf } from "./timeline";

export interface Loop {
  tool: string;
  isFailing: boolean;
  times: number;
  /** When it was first tried. */
  since: number;
  /** Of the run's calls since then. */
  usage: Usage;
}

/** One use of a tool, with what came of it. */
interface Attempt {
  step: number;
  call: Block;
  result: Block;
}

const MIN_TIMES = 5;
/** A loop goes round in at most this many steps. One that has not come round in as many is over. */
const LONGEST_ROUND = 4;
/** A call that takes this long may be a way to wait, and waiting is meant to be repeated. */
const WAIT_MS = 5_000;

/** The loop that a run is in at its last step, if any. */
export function findLoop(run: Run): Loop | null {
  // A new request starts afresh.
  if (run.requests.at(-1)?.step === run.steps.length) return null;
  const last = run.steps.length - 1;
  const recent = Array.from({ length: LONGEST_ROUND + 1 }, (_, back) => attemptsAt(run, last - LONGEST_ROUND + back));
  // Only each call's latest attempt: once that has gone otherwise, its loop is over.
  const latest = [...new Map(recent.flat().map((attempt) => [keyOf(attempt.call), attempt])).values()];
  const chains = latest.filter(canLoop).map((attempt) => chainBefore(run, attempt));
  const chain = maxBy(chains, ({ length }) => length) ?? [];
  const first = chain.at(-1);
  if (!first || chain.length < MIN_TIMES) return null;
  return {
    tool: first.call.name ?? "",
    isFailing: hasFailed(first),
    times: chain.length,
    since: first.call.at,
    usage: usageOf(run.steps.slice(first.step)),
  };
}

/** An attempt and its repeats, latest first, one a step. */
function chainBefore(run: Run, latest: Attempt): Attempt[] {
  const chain = [latest];
  const key = keyOf(latest.call);
  let previous = latest;
  let between: Attempt[] = [];
  for (let step = latest.step - 1; step >= previous.step - LONGEST_ROUND; step--) {
    const attempts = attemptsAt(run, step);
    const twin = attempts.find(({ call }) => keyOf(call) === key);
    if (!twin) {
      between.push(...attempts);
      continue;
    }
    if (!isRepeat(previous, twin, between)) break;
    chain.push(twin);
    [previous, between] = [twin, []];
  }
  return chain;
}

/** To check again after an edit or a wait is ordinary work, unless the edit leaves the very same failure. */
function isRepeat(later: Attempt, earlier: Attempt, between: readonly Attempt[]): boolean {
  if (!canLoop(earlier) || hasFailed(later) !== hasFailed(earlier)) return false;
  const isSameResult = later.result.hash === earlier.result.hash;
  const hasEdited = between.some((attempt) => attempt.call.action === "write" && !hasFailed(attempt));
  return hasFailed(later) ? isSameResult || !hasEdited : isSameResult && !hasEdited && !between.some(isWait);
}

function isWait({ call, result }: Attempt): boolean {
  return result.at - call.at >= WAIT_MS;
}

/** Those of one step, if it belongs to the run's last turn. */
function attemptsAt({ steps, unsent }: Run, step: number): Attempt[] {
  const made = steps[step];
  if (!made || made.turn !== steps.at(-1)?.turn) return [];
  const results = new Map((steps[step + 1]?.inputs ?? unsent).map((block) => [block.id, block]));
  return made.outputs.flatMap((call) => {
    const result = call.kind === "tool_call" ? results.get(resultId(call.id)) : undefined;
    return result ? [{ step, call, result }] : [];
  });
}

/** Not every tool's arguments have a checksum, so their length stands in. */
function keyOf({ name, hash, target, range, command, chars }: Block): string {
  return [name, hash, target, range, command?.checksum ?? chars].join("\n");
}

function hasFailed({ result: { outcome } }: Attempt): boolean {
  return outcome === "error" || outcome === "blocked" || outcome === "denied";
}

/** A tool that acts, such as an edit, answers alike whatever it did: only its failures tell of a loop. */
function canLoop(attempt: Attempt): boolean {
  const { call } = attempt;
  const fetches = call.action !== "write" && call.action !== "agent" && call.action !== "other";
  return hasFailed(attempt) || (fetches && !isWait(attempt));
}
