import { join } from "node:path";
import type { planReadings } from "@/db/schema/plan-readings";
import { factId } from "@/lib/facts/ids";
import { isInForgottenProject, replacePrivately } from "@/lib/features/hooks";
import { pathOf } from "./folder";
import { type Input, type StatedWindow, WINDOW_MINUTES } from "./input";
import { readSighting, writeSighting } from "./sightings";

export type LeftReading = typeof planReadings.$inferInsert;

/** A file each time, so that a sync can take some away while lines leave others. */
export function leaveReadings(dataFolder: string, readings: LeftReading[]): void {
  const text = JSON.stringify(readings);
  replacePrivately(join(pathOf(dataFolder, "readings"), `${factId(text)}.json`), text);
}

/** Keeps what is new in the input: the plan's percentages for the archive, and the session's cost for today's. */
export function record(dataFolder: string, input: Input, now: number, dayStart: number): void {
  const { session = "", cwd, cost = 0, windows } = input;
  const last = readSighting(dataFolder, session);
  const isSame = (window: StatedWindow): boolean =>
    last?.windows.some((seen) => JSON.stringify(seen) === JSON.stringify(window)) ?? false;
  const moved = windows.filter((window) => !isSame(window));
  const isOfToday = last !== undefined && last.at >= dayStart;
  if (isOfToday && last.cost === cost && moved.length === 0) return;

  // After `/clear`, a session that has had no response repeats the percentages of the one before, however old.
  const isRepeat = input.cost === 0 && !input.contextTokens;
  if (moved.length > 0 && !isRepeat) {
    const readings = moved.map((window) => ({
      ...window,
      at: now,
      session,
      windowMinutes: WINDOW_MINUTES[window.name],
    }));
    leaveReadings(dataFolder, readings);
  }
  const isCounted = isOfToday && !(cwd && isInForgottenProject(cwd, dataFolder));
  const rise = isCounted ? last.rise + Math.max(0, cost - last.cost) : 0;
  writeSighting(dataFolder, { session, at: now, cost, rise, windows: isRepeat ? [] : windows });
}
