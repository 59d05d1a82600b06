import type { EndingError, RunRole } from "@/lib/analysis/session-types";
import { patternOf, templateOf } from "@/lib/facts/patterns";
import type { Usage } from "@/lib/facts/usage";
import { groupBy } from "@/lib/util/collections";

/** What one run of a session spent on one model. */
export interface Work extends Usage {
  id: number;
  session: string;
  role: RunRole;
  agent: string;
  phase: string | null;
  description: string | null;
  descriptionPattern: number | null;
  error: EndingError | null;
  model: string;
}

export interface Stage {
  /** Null for what is no stage: the main conversation, and its housekeeping. */
  name: string | null;
  work: Work[];
}

/** A job's work by phase, else by description, else by type. Stages keep the order of `work`, and the rest goes last. */
export function stagesOf(work: readonly Work[]): Stage[] {
  const isStage = ({ role }: Work): boolean => role === "launch" || role === "fork";
  const found = [...groupBy(work.filter(isStage), keyOf).values()].flatMap(numberedApart);
  const names = found.map(nameOf);
  const stages = found.map((ofStage, index): Stage => {
    const name = names[index] as string;
    // Descriptions that are not stored leave several stages with the name of one type.
    const hasNamesake = names.indexOf(name) !== names.lastIndexOf(name);
    const number = hasNamesake ? names.slice(0, index + 1).filter((other) => other === name).length : null;
    return { name: number ? `${name} ${number}` : name, work: ofStage };
  });
  const rest = work.filter((one) => !isStage(one));
  return rest.length > 0 ? [...stages, { name: null, work: rest }] : stages;
}

function keyOf({ phase, description, descriptionPattern, agent }: Work): string | number {
  return phase ?? (description ? patternOf(description) : (descriptionPattern ?? agent));
}

/** "Step 1" and "Step 2" are two stages if one run has them all. "Read 41 articles" and "Read 57 articles" are one. */
function numberedApart(alike: Work[]): Work[][] {
  const apart = groupBy(alike, ({ phase, description }) => phase ?? description);
  const hasAll = (ofRun: Work[]): boolean => new Set(ofRun.map(({ description }) => description)).size === apart.size;
  return [...groupBy(alike, ({ session }) => session).values()].some(hasAll) ? [...apart.values()] : [alike];
}

function nameOf(work: Work[]): string {
  const { phase, description, agent } = work.find((one) => one.description) ?? (work[0] as Work);
  if (phase !== null || !description) return phase ?? agent;
  return work.every((one) => (one.description ?? description) === description) ? description : templateOf(description);
}
