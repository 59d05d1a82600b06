import { parentPort, workerData } from "node:worker_threads";
import { openArchive, reading } from "@/db/connection";
import { reportNamed } from "@/lib/features/reports";
import { getRankedActions } from "@/lib/features/savings/ranked-actions";
import { getReceipt } from "@/lib/features/savings/receipt";
import type { Levers } from "@/lib/features/savings/replay/levers";
import type { SavingUnit } from "@/lib/features/savings/simulate";
import { getTiers } from "@/lib/features/savings/tiers";
import type { Filter } from "@/lib/query/filter";
import type { Settings } from "@/lib/settings/schema";
import { messageOf, UserError } from "@/lib/util/errors";

// Does all the replaying that the server asks for, so that no page waits behind it.

const db = openArchive(workerData as string);

const JOBS = {
  receipt: (filter: Filter, settings: Settings, levers: Levers) =>
    reading(db, () => getReceipt(db, filter, settings, levers)),
  actions: (filter: Filter, settings: Settings, unit: SavingUnit) =>
    reading(db, () => getRankedActions(db, filter, settings, unit)),
  tiers: (filter: Filter, settings: Settings) => reading(db, () => getTiers(db, filter, settings)),
  report: async (filter: Filter, settings: Settings, { name, query }: { name: string; query: string }) => {
    const report = reportNamed(name).run;
    return reading(db, () => report({ db, filter, settings, params: new URLSearchParams(query) }));
  },
};

export type ReplayJobs = typeof JOBS;

export interface ReplayRequest {
  id: number;
  job: keyof ReplayJobs;
  args: unknown[];
}

export type ReplayAnswer = { id: number } & ({ result: unknown } | { failure: string; isUsersFault: boolean });

parentPort?.on("message", async ({ id, job, args }: ReplayRequest) => {
  let answer: ReplayAnswer;
  try {
    answer = { id, result: await (JOBS[job] as (...args: unknown[]) => unknown)(...args) };
  } catch (error) {
    answer = { id, failure: messageOf(error), isUsersFault: error instanceof UserError };
  }
  parentPort?.postMessage(answer);
});
