import { Session } from "node:inspector/promises";
import { setImmediate as nextTurn } from "node:timers/promises";

const WORTH_RELEASING_BYTES = 8e6;

let keptBytes = 0;

/** Shrinks this thread's heap, if it has grown. V8 would keep it, garbage and all, for half a minute or much longer. */
export async function releaseMemory(): Promise<void> {
  if (process.memoryUsage().heapTotal < keptBytes + WORTH_RELEASING_BYTES) return;
  // No other collection gives pages back. The session is within this thread, and opens no port.
  const session = new Session();
  session.connect();
  await session.post("HeapProfiler.collectGarbage");
  // The inspector cannot be left while it is answering.
  await nextTurn();
  session.disconnect();
  keptBytes = process.memoryUsage().heapTotal;
}
