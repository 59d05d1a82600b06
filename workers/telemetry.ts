import { BroadcastChannel, type MessagePort, parentPort, workerData } from "node:worker_threads";
import { createBirpc } from "birpc";
import { openArchive } from "@/db/connection";
import { explain } from "@/db/explain-error";
import { type LogsAnswer, type LogsBody, receiveLogs } from "@/lib/ingest/telemetry";
import { ARRIVALS } from "@/lib/ingest/watch/status";
import { codeOf } from "@/lib/util/errors";

// Stores what is posted to /v1/logs, and leaves its analysis to the watcher.

const db = openArchive(workerData as string);
// A transcript can be read again after a power cut. What was posted cannot.
db.$client.pragma("synchronous = FULL");
const arrivals = new BroadcastChannel(ARRIVALS);

export function receive(body: LogsBody): LogsAnswer {
  try {
    const answer = receiveLogs(db, body);
    if ("stored" in answer && answer.stored > 0) arrivals.postMessage(null);
    return answer;
  } catch (error) {
    // An exporter tries again after a 503, and not after a 500.
    if (codeOf(error)?.startsWith("SQLITE")) return { status: 503, message: explain(error) };
    throw error;
  }
}

const port = parentPort as MessagePort;
createBirpc(
  { receive },
  { post: (message) => port.postMessage(message), on: (listener) => port.on("message", listener) },
);
