import { and, gt } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs } from "@/db/schema/sessions";
import type { Topic } from "@/lib/clients/client";
import { clientNamed } from "@/lib/clients/registry";
import type { Filter } from "@/lib/filter";
import { runsOverlapping } from "../scope";

/** The clients under a filter that say nothing on a topic. `before` is the first version that does. */
export function getUnrecorded(db: Db, filter: Filter, topic: Topic): { label: string; before?: string }[] {
  const versions = db
    .selectDistinct({ name: runs.client, version: runs.clientVersion })
    .from(runs)
    .where(and(runsOverlapping(filter), gt(runs.calls, 0)))
    .orderBy(runs.client)
    .all();
  const silent = versions.flatMap(({ name, version }) => {
    const client = clientNamed(name);
    const gap = client?.unrecorded.find((candidate) => candidate.topic === topic);
    const isFilled = gap?.before && version && version.localeCompare(gap.before, "en", { numeric: true }) >= 0;
    return client && gap && !isFilled ? [[name, { label: client.label, before: gap.before }] as const] : [];
  });
  return [...new Map(silent).values()];
}
