import { ReadableStream } from "node:stream/web";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { createBirpc } from "birpc";
import { type Db, openArchive, reading } from "@/db/connection";
import { getChangeFindings, getSetFindings } from "@/lib/features/changes/findings";
import { getSaved } from "@/lib/features/changes/saved";
import { getContextSizes } from "@/lib/features/context/queries/context-sizes";
import { getWaste } from "@/lib/features/context/queries/waste";
import { getStageModels } from "@/lib/features/jobs/stage-models";
import { getHoursBeforeHits } from "@/lib/features/limits/queries/five-hours";
import { reportNamed } from "@/lib/features/reports";
import { getWeekActions } from "@/lib/features/review/actions";
import { type FileOptions, reviewFile } from "@/lib/features/review/files";
import { getReview, type ReviewOptions } from "@/lib/features/review/review";
import { getRankedActions } from "@/lib/features/savings/ranked-actions";
import { getReceipt } from "@/lib/features/savings/receipt";
import { getTiers } from "@/lib/features/savings/tiers";
import { getSessionDetail } from "@/lib/features/sessions/session-detail";
import { getSessionPage } from "@/lib/features/sessions/session-page";
import { getCarriers } from "@/lib/features/setup/queries/carriers";
import { getExtensions } from "@/lib/features/setup/queries/extensions";
import { getInstructionFiles, getWeeklyInstructions } from "@/lib/features/setup/queries/instruction-files";
import { getOnOffer } from "@/lib/features/setup/queries/on-offer";
import { getSetupOverview } from "@/lib/features/setup/queries/overview";
import { getUses } from "@/lib/features/setup/queries/uses";
import type { Filter } from "@/lib/query/filter";
import { type ReportFormat, renderInParts } from "@/lib/query/report-formats";
import type { Settings } from "@/lib/settings/schema";
import { InputError } from "@/lib/util/input-error";
import { spool } from "@/lib/util/spool";

// Answers the server's slow questions, so that no page waits behind one. Answers are plain data, or a stream.

const QUERIES = {
  receipt: getReceipt,
  actions: getRankedActions,
  weekActions: getWeekActions,
  tiers: getTiers,
  saved: getSaved,
  change: getChangeFindings,
  sets: getSetFindings,
  contextSizes: getContextSizes,
  stageModels: getStageModels,
  sessions: getSessionPage,
  session: getSessionDetail,
  waste: getWaste,
  setup: getSetupOverview,
  extensions: getExtensions,
  onOffer: getOnOffer,
  uses: getUses,
  carriers: getCarriers,
  instructions: getInstructionFiles,
  weeklyInstructions: getWeeklyInstructions,
  hoursBeforeHits: getHoursBeforeHits,
  report(db: Db, filter: Filter, settings: Settings, name: string, query: string, format: ReportFormat) {
    const table = reportNamed(name).run({ db, filter, settings, params: new URLSearchParams(query) });
    return ReadableStream.from(spool(renderInParts(table, format)));
  },
  review: getReview,
  reviewFile(db: Db, filter: Filter, settings: Settings, options: ReviewOptions & FileOptions) {
    const review = getReview(db, filter, settings, options);
    return reviewFile(
      review,
      getWeekActions(db, review.filter, settings, review.savingUnit),
      options,
      settings.currency,
    );
  },
};

export type Queries = typeof QUERIES;

/** An error loses its class and its fields on its way to another thread. */
export type Answer = { result: unknown } | { refusal: Pick<InputError, "problem" | "values"> };

const db = openArchive(workerData as string);

export function answer(name: keyof Queries, args: unknown[]): Answer {
  try {
    return { result: reading(db, () => (QUERIES[name] as (db: Db, ...args: unknown[]) => unknown)(db, ...args)) };
  } catch (error) {
    if (error instanceof InputError) return { refusal: { problem: error.problem, values: error.values } };
    throw error;
  }
}

const port = parentPort as MessagePort;
createBirpc(
  { answer },
  {
    post: (message) => port.postMessage(message, message.r?.result instanceof ReadableStream ? [message.r.result] : []),
    on: (listener) => port.on("message", listener),
  },
);
