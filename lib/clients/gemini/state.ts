import { posix } from "node:path";
import type { Thread } from "@/lib/facts/types";
import type { ReadSideFile } from "../client";
import { parentOf } from "./paths";
import { projectDirectory } from "./project";

export interface GeminiState {
  /** Taken from the file's name until its header. */
  thread: Thread;
  identified: boolean;
  directory?: string;
  /** The latest model: an empty response names none. */
  model: string | null;
  /** The id of the message that briefed a sub-agent. */
  brief: string | null;
  /** Whether a history is being written again under new ids, as after a compaction or `/chat resume`. */
  restating: boolean;
  /** The latest prompt of such a history. It is new after all if the model answers it. */
  doubted: { key: string; at: number } | null;
}

export function start(path: string, readSideFile: ReadSideFile): GeminiState {
  const name = posix.parse(path).name;
  const parent = parentOf(path);
  return {
    thread: parent ? { session: parent, agent: name } : { session: name, agent: null },
    identified: false,
    directory: projectDirectory(path, readSideFile),
    model: null,
    brief: null,
    restating: false,
    doubted: null,
  };
}
