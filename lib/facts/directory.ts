import type { Fact, Info } from "./types";

/** The working directory in which a thread began, as its transcript spells it. */
export function directoryIn(facts: readonly Fact[]): string | undefined {
  return facts.find((fact): fact is Info => fact.type === "info" && !!fact.directory)?.directory;
}
