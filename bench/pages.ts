import { addDays, type Day } from "@/lib/time/days";
import { medianOf, type Timing, timeRequest } from "./timing";

/** Every page, with how many times as fast as ccusage it must be on the heavy month. */
export const PAGES: Record<string, number> = {
  "/tokens": 25,
  "/sessions": 10,
  "/context": 10,
  "/agents": 10,
  "/setup": 10,
  // A replay.
  "/savings": 1,
  "/changes": 10,
  "/review": 10,
  "/sources": 10,
  "/settings": 10,
};

export interface Range {
  from: Day;
  to: Day;
}

const WARM_UPS = 2;

/** Times the complete HTML. Each request starts a day earlier than the last, so no cache can have seen its filter. */
export async function timePage(url: string, { from, to }: Range, runs: number): Promise<Timing> {
  let asked = 0;
  function ask(): Promise<Timing> {
    const filtered = new URL(url);
    filtered.searchParams.set("from", addDays(from, -asked++));
    filtered.searchParams.set("to", to);
    return timeRequest(filtered.href);
  }
  await medianOf(WARM_UPS, ask);
  return medianOf(runs, ask);
}
