import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { EndingError } from "@/lib/analysis/session-types";
import { filteredColumns } from "./columns";

/** A row for each of a job's keys: it has several if its project has several directories. */
export const jobs = sqliteTable("jobs", {
  key: text().primaryKey(),
  /** The key of its first run. */
  id: text().notNull(),
  name: text().notNull(),
});

/** A session that a script or a schedule opened, whether or not it is yet part of a job. It hangs on the main run. */
export const jobRuns = sqliteTable(
  "job_runs",
  {
    ...filteredColumns(),
    pattern: integer().notNull(),
    /** What its prompt would call a job. Empty where the prompt is not stored. */
    name: text().notNull(),
    /** These three leave out what a person went on to ask in it. */
    endedAt: integer().notNull(),
    error: text().$type<EndingError>(),
    isUnfinished: integer({ mode: "boolean" }).notNull(),
  },
  (table) => [index("job_runs_run").on(table.runId)],
);
