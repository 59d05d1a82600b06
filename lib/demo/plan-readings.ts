import { sumBy } from "@/lib/util/collections";
import { slotOf } from "@/lib/util/zones";

/** What was spent up to an instant since the entry before, and one of the sessions that did. */
export interface Spent {
  at: number;
  session: string;
  cost: number;
}

export interface DemoReading {
  at: number;
  session: string;
  name: string;
  windowMinutes: number;
  usedPercent: number;
  resetsAt: number;
}

/** The story's plan, in dollars at list price. */
const PLAN = [
  { name: "five_hour", windowMinutes: 300, allowance: 20, isWhatIsHit: true },
  { name: "seven_day", windowMinutes: 10_080, allowance: 200, isWhatIsHit: false },
];

/** What a status line would have recorded. A window is full where the story has a hit, and nowhere else. */
export function demoReadings(spending: readonly Spent[], hits: readonly number[]): DemoReading[] {
  return PLAN.flatMap(({ name, windowMinutes, allowance, isWhatIsHit }) =>
    windowsOf(spending, windowMinutes * 60_000).flatMap(({ resetsAt, spent }) => {
      const hit = isWhatIsHit ? hits.find((at) => at >= (spent[0] as Spent).at && at < resetsAt) : undefined;
      const total = sumBy(spent, ({ at, cost }) => (hit === undefined || at <= hit ? cost : 0));
      const full = hit === undefined ? Math.max(allowance, total / 0.95) : total;
      let used = 0;
      return spent.map(({ at, session, cost }) => {
        used += cost;
        return {
          at,
          session,
          name,
          windowMinutes,
          resetsAt,
          usedPercent: Math.min(100, Math.round((100 * used) / full)),
        };
      });
    }),
  );
}

/** A window opens with the first call after the last one's reset. */
function windowsOf(spending: readonly Spent[], length: number): { resetsAt: number; spent: Spent[] }[] {
  const windows: { resetsAt: number; spent: Spent[] }[] = [];
  for (const entry of spending) {
    const open = windows.at(-1);
    if (open && entry.at < open.resetsAt) open.spent.push(entry);
    else windows.push({ resetsAt: slotOf(entry.at) + length, spent: [entry] });
  }
  return windows;
}
