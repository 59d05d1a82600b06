import type { Lifetime } from "@/lib/facts/lifetimes";

/** A text that the user adds to one of a client's files. */
export type Edit =
  /** TOML reads a key that follows a `[table]` as part of it, so it goes at the `top`. */
  | { place: "settings" | "top" | "header"; file: string; text: string }
  /** No setting reaches this agent, so whoever launches it is told to pass `model`. */
  | { place: "launch"; file: string; model: string };

/** The settings of a client that do what a lever replays. One that it lacks is absent, or gives null. */
export interface Controls {
  /** The file of standing instructions that its agents read. */
  instructionFile: string;
  compactAbove?(tokens: number): Edit | null;
  capResults?(tokens: number): Edit;
  keepCache?(scope: "main" | "agents", lifetime: Lifetime): Edit;
  runMainOn(model: string): Edit | null;
  runAgentOn(agent: string, model: string): Edit | null;
}

export function jsonEdit(file: string, settings: object): Edit {
  return { place: "settings", file, text: JSON.stringify(settings, null, 2) };
}

/** For a client none of whose settings is known to do what a lever replays. */
export function onlyInstructions(instructionFile: string): Controls {
  return { instructionFile, runMainOn: () => null, runAgentOn: () => null };
}
