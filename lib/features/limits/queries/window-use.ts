import { shareIn, sumUsage, type Usage } from "@/lib/facts/usage";
import { groupBy } from "@/lib/util/collections";
import { slotOf } from "@/lib/util/zones";
import { getSessionsBetween, type Question, type SessionSpend } from "./five-hours";
import type { PlanWindow } from "./windows";

/** Its part of the window's percentage, going by its part of the spend. An estimate. */
type Part<Row> = Row & { percent: number };

export interface WindowUse {
  total: Usage;
  /** What the percentage is shared out by: cost, unless some call has no price. */
  unit: "cost" | "weighted";
  /** Largest first, as are the projects. */
  sessions: Part<SessionSpend>[];
  projects: Part<Usage & { project: string }>[];
}

/** Who spent on a window's account since it began. */
export function getWindowUse({ db, filter, settings }: Question, window: PlanWindow, now: number): WindowUse {
  const account = { ...filter, client: [window.client], source: [window.source] };
  const sessions = getSessionsBetween({ db, filter: account, settings }, slotOf(window.startedAt), now);
  const total = sumUsage(sessions);
  const unit = total.unpricedCalls > 0 ? "weighted" : "cost";
  const ranked = <Row extends Usage>(rows: Row[]): Part<Row>[] =>
    rows
      .map((row) => ({ ...row, percent: (shareIn(unit, row, total) ?? 0) * window.usedPercent }))
      .sort((a, b) => b.percent - a.percent);
  const byProject = groupBy(sessions, ({ project }) => project);
  const projects = Array.from(byProject, ([project, own]) => ({ project, ...sumUsage(own) }));
  return { total, unit, sessions: ranked(sessions), projects: ranked(projects) };
}
