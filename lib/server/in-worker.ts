import { after } from "next/server";
import type { Db } from "@/db/connection";
import { cachedUntilChanged } from "@/lib/query/cache/until-changed";
import { InputError } from "@/lib/util/input-error";
import { slotOf } from "@/lib/util/zones";
import type { Answer, Queries } from "@/workers/queries";
import { type QueryThread, shownArchive } from "./runtime";

type ArgsOf<Name extends keyof Queries> = Parameters<Queries[Name]> extends [Db, ...infer Args] ? Args : never;

/** Under `next dev`, each question gets a new thread, which loads the latest code. */
const IS_DEV = process.env.NODE_ENV === "development";
const IDLE_MS = IS_DEV ? 0 : 30_000;

const memoryOf = cachedUntilChanged((_db: Db, ..._question: unknown[]): { answer?: Promise<Answer> } => ({}));

/** Asks off the thread that serves pages. An answer serves again until the archive changes, or the quarter-hour ends. */
export async function inWorker<Name extends keyof Queries>(
  name: Name,
  ...args: ArgsOf<Name>
): Promise<ReturnType<Queries[Name]>> {
  const memory = IS_DEV ? {} : memoryOf(shownArchive().db, name, args, slotOf(Date.now()));
  if (!memory.answer) {
    const { calls, leave } = enterFreestThread();
    memory.answer = calls.answer(name, args).finally(leave);
    memory.answer.catch(() => delete memory.answer);
  }
  return resultOf(await memory.answer) as ReturnType<Queries[Name]>;
}

/** For a response's body. The worker sends each part when the reader is ready for it. */
export async function streamReport(...args: ArgsOf<"report">): Promise<ReadableStream> {
  const { calls, leave } = enterFreestThread();
  after(leave);
  return resultOf(await calls.answer("report", args)) as ReadableStream;
}

/** A thread takes longer to start than most answers do, so an open page keeps one. It asks again within `IDLE_MS`. */
export function keepThreadReady(): void {
  shownArchive().threads[0]?.enter(IDLE_MS).leave();
}

function enterFreestThread(): ReturnType<QueryThread["enter"]> {
  const freest = shownArchive().threads.reduce((best, thread) => (thread.users < best.users ? thread : best));
  return freest.enter(IDLE_MS);
}

function resultOf(answer: Answer): unknown {
  if ("result" in answer) return answer.result;
  throw new InputError(answer.refusal.problem, answer.refusal.values);
}
