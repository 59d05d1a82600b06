import { subscribe } from "node:diagnostics_channel";
import { Session } from "node:inspector";

const QUIET_MS = 8_000;

/** V8 keeps the heap that pages have grown, garbage and all, for half a minute or more after the last of them. */
export function releaseMemoryWhenQuiet(): void {
  const timer = setTimeout(collectGarbage, QUIET_MS).unref();
  subscribe("http.server.request.start", () => timer.refresh());
}

/** Only the inspector's collection also shrinks the heap. The session is within this process, and opens no port. */
function collectGarbage(): void {
  const session = new Session();
  session.connect();
  session.post("HeapProfiler.collectGarbage", () => setImmediate(() => session.disconnect()));
}
