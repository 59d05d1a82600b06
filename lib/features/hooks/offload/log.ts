// The client overwrites an output with its replacement, even in the transcript, so only this log knows its size.
import { readTextFile } from "@/lib/util/json-file";
import { statePath, writePrivately } from "../state";

const FILE = "offload.log";
const LINE = /^(\d+) (set_aside|recalled) (\d+)$/gm;

export interface OffloadEntry {
  at: number;
  kind: "set_aside" | "recalled";
  /** Kept out of the context, net of the stand-in; or printed by a recall. */
  bytes: number;
}

export function logOffload(dataFolder: string, kind: OffloadEntry["kind"], bytes: number, at = Date.now()): void {
  writePrivately(statePath(dataFolder, FILE), `${at} ${kind} ${bytes}\n`, "a");
}

export function readOffloadLog(dataFolder: string): OffloadEntry[] {
  return Array.from(readTextFile(statePath(dataFolder, FILE)).matchAll(LINE), ([, at, kind, bytes]) => ({
    at: Number(at),
    kind: kind as OffloadEntry["kind"],
    bytes: Number(bytes),
  }));
}
