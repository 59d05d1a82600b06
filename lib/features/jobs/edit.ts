import type { Db } from "@/db/connection";
import { NONE } from "@/lib/query/filter";
import type { Settings } from "@/lib/settings/schema";
import { InputError } from "@/lib/util/input-error";
import { getJob, getJobs } from "./queries";

interface JobEdit {
  /** Empty to go back to the name that its prompt gives. */
  name?: string;
  hidden?: boolean;
}

/** The settings that rename or hide a job. Each of its keys gets them, in case its project is split later. */
export function withJobEdited(db: Db, settings: Settings, key: string, edit: JobEdit): Partial<Settings> {
  const job = getJob(db, key);
  if (!job) throw new InputError("noJob", {});
  const isOther = (one: string): boolean => !job.keys.includes(one);
  let { jobNames, hiddenJobs } = settings;
  if (edit.name !== undefined) {
    const name = edit.name.normalize().replace(/\s+/g, " ");
    const isTaken = name === NONE || getJobs(db).some((other) => other.id !== job.id && other.name === name);
    if (isTaken) throw new InputError("jobNameTaken", { name: "name", text: name });
    const own = name ? job.keys.map((one) => [one, name]) : [];
    jobNames = Object.fromEntries([...Object.entries(jobNames).filter(([one]) => isOther(one)), ...own]);
  }
  if (edit.hidden !== undefined) hiddenJobs = [...hiddenJobs.filter(isOther), ...(edit.hidden ? job.keys : [])];
  return { jobNames, hiddenJobs };
}
