import { compareText, groupBy, sumBy } from "@/lib/util/collections";
import { type Day, weekOf } from "@/lib/util/days";
import { dayAt } from "@/lib/util/zones";
import { callsOf, type RunRecord, type SessionRecord } from "./record";
import { billableIn, type UsageTally, usageOf } from "./usage";

type Activity = UsageTally & Record<"requests" | "scripted_requests" | "launches", number>;

/** What the reports of the same names must say, in their own column names. */
export interface Tally {
  totals: Activity & Record<"sessions" | "unproven_calls" | "compactions" | "hook_blocks", number>;
  weekly: (Activity & { week: Day; median_launch_billable: number | null })[];
  weeklyAgents: { week: Day; agent: string; runs: number; median_billable: number | null }[];
  sessions: (UsageTally & { session: string; title: string; project: string; requests: number; launches: number })[];
  skills: { name: string; uses: number }[];
  mcp: { name: string; uses: number }[];
  missingAgents: number;
}

const isLaunch = (run: RunRecord): boolean => run.agent !== "main";

function medianSize(runs: RunRecord[]): number | null {
  const sizes = runs.map((run) => billableIn(run.calls)).sort((a, b) => a - b);
  const middle = sizes.slice(Math.floor((sizes.length - 1) / 2), Math.floor(sizes.length / 2) + 1);
  return runs.length > 0 ? sumBy(middle, (size) => size) / middle.length : null;
}

function sortedGroups<Item>(items: Item[], keyOf: (item: Item) => string): [string, Item[]][] {
  return [...groupBy(items, keyOf)].sort(([a], [b]) => compareText(a, b));
}

function countUses(names: string[]): { name: string; uses: number }[] {
  return sortedGroups(names, (name) => name).map(([name, uses]) => ({ name, uses: uses.length }));
}

export function tallyOf(sessions: SessionRecord[], zone: string): Tally {
  const weekAt = (at: number): Day => weekOf(dayAt(at, zone));
  const calls = sessions.flatMap(callsOf);
  const runs = sessions.flatMap((session) => session.runs);
  const requests = sessions.flatMap((session) => session.requests).map(weekAt);
  const scripted = sessions.flatMap((session) => session.scriptedRequests).map(weekAt);
  const runsByWeek = new Map(sortedGroups(runs, (run) => weekAt(run.calls[0]?.at ?? 0)));

  return {
    totals: {
      ...usageOf(calls),
      requests: requests.length,
      scripted_requests: scripted.length,
      launches: runs.filter(isLaunch).length,
      sessions: sessions.length,
      unproven_calls: calls.filter((call) => !call.isProven).length,
      compactions: sumBy(sessions, (session) => session.compactions.length),
      hook_blocks: sumBy(sessions, (session) => session.hookBlocks),
    },
    weekly: sortedGroups(calls, (call) => weekAt(call.at)).map(([week, ofWeek]) => {
      const launches = runsByWeek.get(week)?.filter(isLaunch) ?? [];
      return {
        week,
        ...usageOf(ofWeek),
        requests: requests.filter((other) => other === week).length,
        scripted_requests: scripted.filter((other) => other === week).length,
        launches: launches.length,
        median_launch_billable: medianSize(launches.filter((run) => run.agent !== "fork")),
      };
    }),
    weeklyAgents: [...runsByWeek].flatMap(([week, ofWeek]) =>
      sortedGroups(ofWeek, (run) => run.agent).map(([agent, ofAgent]) => ({
        week,
        agent,
        runs: ofAgent.length,
        median_billable: medianSize(ofAgent),
      })),
    ),
    sessions: sessions.map((session) => ({
      session: session.id,
      title: session.title,
      project: session.project,
      requests: session.requests.length,
      launches: session.runs.filter(isLaunch).length,
      ...usageOf(callsOf(session)),
    })),
    skills: countUses(sessions.flatMap((session) => session.skillUses)),
    mcp: countUses(sessions.flatMap((session) => session.mcpUses)),
    missingAgents: sumBy(sessions, (session) => session.lost.length),
  };
}
