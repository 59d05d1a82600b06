import { and, gt } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs } from "@/db/schema/sessions";
import type { Topic } from "@/lib/clients/client";
import { clientNamed } from "@/lib/clients/registry";
import type { Filter } from "@/lib/filter";
import { runsOverlapping } from "../scope";

interface Gap {
  label: string;
  /** The first version that does record it. */
  before?: string;
}

/** Null where this version of the client records the topic. */
export function gapOf(name: string, version: string | null, topic: Topic): Gap | null {
  const client = clientNamed(name);
  const gap = client?.unrecorded.find((candidate) => candidate.topic === topic);
  const isFilled = gap?.before && version && version.localeCompare(gap.before, "en", { numeric: true }) >= 0;
  return client && gap && !isFilled ? { label: client.label, before: gap.before } : null;
}

export interface Unrecorded {
  /** The clients in view that leave it out. */
  clients: Gap[];
  /** No run in view records it, so a zero would mean nothing. */
  isTotal: boolean;
}

/** Which of the clients under a filter say nothing on a topic. */
export function getUnrecorded(db: Db, filter: Filter, topic: Topic): Unrecorded {
  const versions = db
    .selectDistinct({ name: runs.client, version: runs.clientVersion })
    .from(runs)
    .where(and(runsOverlapping(filter), gt(runs.calls, 0)))
    .orderBy(runs.client)
    .all();
  const silent = versions.flatMap(({ name, version }) => {
    const gap = gapOf(name, version, topic);
    return gap ? [[name, gap] as const] : [];
  });
  return { clients: [...new Map(silent).values()], isTotal: silent.length > 0 && silent.length === versions.length };
}
