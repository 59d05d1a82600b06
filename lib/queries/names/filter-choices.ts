import type { Db } from "@/db/connection";
import { runs } from "@/db/schema/sessions";
import { spend } from "@/db/schema/spend";
import { compareText } from "@/lib/collections";
import { type Dimension, everything, type Filter } from "@/lib/filter";
import { remembered } from "../remembered";
import { rowsWithin, runsOverlapping } from "../scope";

/** The values that each dimension takes within the filter's days, and those that it already asks for. */
export const getFilterChoices = remembered((db: Db, filter: Filter): Record<Dimension, string[]> => {
  const days = { ...everything(filter.zone), from: filter.from, to: filter.to };
  const { project, agent, client, source } = runs;
  const ofRuns = db.selectDistinct({ project, agent, client, source }).from(runs).where(runsOverlapping(days)).all();
  const models = db.selectDistinct({ model: spend.model }).from(runs).crossJoin(spend).where(rowsWithin(spend, days));
  const choices = <Key extends Dimension>(dimension: Key, rows: Record<Key, string>[]): string[] =>
    [...new Set([...filter[dimension], ...rows.map((row) => row[dimension])])].sort(compareText);
  return {
    project: choices("project", ofRuns),
    agent: choices("agent", ofRuns),
    model: choices("model", models.all()),
    client: choices("client", ofRuns),
    source: choices("source", ofRuns),
  };
});
