import { join } from "node:path";
import { factId } from "@/lib/facts/ids";
import { replacePrivately } from "@/lib/features/hooks";
import { filesIn, pathOf, readState } from "./folder";
import type { StatedWindow } from "./input";

/** What the line last saw of a session. */
export interface Sighting {
  session: string;
  /** When any of this last changed. */
  at: number;
  cost: number;
  /** How far `cost` was seen to rise on the day of `at`. What it held before may be of another day, or of a fork's origin. */
  rise: number;
  windows: StatedWindow[];
}

/** Hashed, so that nothing in the input ever becomes a path. */
function sightingPath(dataFolder: string, session: string): string {
  return join(pathOf(dataFolder, "sessions"), `${factId(session)}.json`);
}

export function readSighting(dataFolder: string, session: string): Sighting | undefined {
  return readState(sightingPath(dataFolder, session));
}

export function readSightings(dataFolder: string): Sighting[] {
  return filesIn(pathOf(dataFolder, "sessions")).flatMap((path) => readState<Sighting>(path) ?? []);
}

export function writeSighting(dataFolder: string, sighting: Sighting): void {
  replacePrivately(sightingPath(dataFolder, sighting.session), JSON.stringify(sighting));
}
