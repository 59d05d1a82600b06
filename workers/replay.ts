import { parentPort, workerData } from "node:worker_threads";
import { openArchive, reading } from "@/db/connection";
import { withSmallCache } from "@/db/small-cache";
import type { Levers } from "@/lib/analysis/replay/levers";
import { messageOf, UserError } from "@/lib/errors";
import type { Filter } from "@/lib/filter";
import { loadReport } from "@/lib/reports/registry";
import { getRankedActions } from "@/lib/savings/ranked-actions";
import { getReceipt } from "@/lib/savings/receipt";
import type { SavingUnit } from "@/lib/savings/simulate";
import { getTiers } from "@/lib/savings/tiers";
import type { Settings } from "@/lib/settings/schema";

// Does all the replaying that the server asks for, so that no page waits behind it.

const db = withSmallCache(openArchive(workerData as string));

const JOBS = {
  receipt: (filter: Filter, settings: Settings, levers: Levers) =>
    reading(db, () => getReceipt(db, filter, settings, levers)),
  actions: (filter: Filter, settings: Settings, unit: SavingUnit) =>
    reading(db, () => getRankedActions(db, filter, settings, unit)),
  tiers: (filter: Filter, settings: Settings) => reading(db, () => getTiers(db, filter, settings)),
  report: async (filter: Filter, settings: Settings, { name, query }: { name: string; query: string }) => {
    const report = await loadReport(name);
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
