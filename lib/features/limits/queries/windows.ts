import type { Db } from "@/db/connection";
import { DAY_MS } from "@/lib/util/days";
import { type Period, periodsOf, whenFull } from "../pace";
import { type Accounts, getReadings, type Reading, type WindowKey } from "./readings";

/** A window that has not been reset since its latest reading. */
export interface PlanWindow extends WindowKey, Reading {
  startedAt: number;
  /** When it will be full at the present pace, or since when it is. Null if it resets first. */
  fullAt: number | null;
}

/** The longest window that a client is known to report is a month. */
const LONGEST_WINDOW_MS = 31 * DAY_MS;

const EVERY_ACCOUNT: Accounts = { client: [], source: [] };

/** The windows under way, by client and source, shortest first. */
export function getPlanWindows(db: Db, now: number, accounts = EVERY_ACCOUNT): PlanWindow[] {
  return getReadings(db, accounts, { from: now - LONGEST_WINDOW_MS, to: now, resetsAfter: now }).flatMap(
    ({ key, readings }) => {
      const period = periodsOf(readings, key.windowMinutes).at(-1) as Period;
      if (period.endsAt <= now) return [];
      const { at, usedPercent, resetsAt } = period.readings.at(-1) as Reading;
      return { ...key, at, usedPercent, resetsAt, startedAt: period.startedAt, fullAt: whenFull(period, now) };
    },
  );
}
