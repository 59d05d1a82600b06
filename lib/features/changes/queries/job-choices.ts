import type { Db } from "@/db/connection";
import { jobs } from "@/db/schema/jobs";

/** An address names a job by its id, which outlasts a new name. */
export function getJobChoices(db: Db): { id: string; name: string }[] {
  return db.selectDistinct({ id: jobs.id, name: jobs.name }).from(jobs).orderBy(jobs.name).all();
}
