import type { Branches } from "./branches";
import { sessionOf } from "./paths";

export interface PiState {
  /** Taken from the file's name until its header. */
  session: string;
  /** An entry from before then was copied in. */
  startedAt: number;
  directory: string | null;
  effort: string | null;
  branches: Branches;
}

export function start(path: string): PiState {
  return { session: sessionOf(path), startedAt: 0, directory: null, effort: null, branches: [] };
}
