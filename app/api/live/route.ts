import type { NextRequest } from "next/server";
import { getImportUnderWay } from "@/db/notes";
import { getArchiveVersion } from "@/lib/query/cache/archive-version";
import { whoIs } from "@/lib/server/access/login";
import { currentArchive } from "@/lib/server/archive";
import { keepThreadReady } from "@/lib/server/in-worker";
import { liveVersion } from "@/lib/server/live-version";

export const dynamic = "force-dynamic";

const POLL_MS = 200;
/** Proxies close a stream that stays silent. */
const HEARTBEAT_MS = 25_000;

/** A browser hides why a stream was refused, so a page asks here whether the gate still lets it in. */
export function HEAD(): Response {
  return new Response(null, { status: 204 });
}

/** Streams the archive's version. SQLite sees every process's commits, so the writers need not tell anyone. */
export function GET(request: NextRequest): Response {
  let timer: NodeJS.Timeout | undefined;
  const stream = new ReadableStream<string>({
    start(controller) {
      let sent = { version: "", at: 0 };
      const send = (): void => {
        if (!whoIs(request)) {
          clearInterval(timer);
          controller.close();
          return;
        }
        const db = currentArchive();
        const version = liveVersion(db, getArchiveVersion(db));
        if (version === sent.version && Date.now() - sent.at < HEARTBEAT_MS) return;
        sent = { version, at: Date.now() };
        controller.enqueue(`data: ${version}\n\n`);
        if (!getImportUnderWay(db)) keepThreadReady();
      };
      timer = setInterval(send, POLL_MS);
      send();
    },
    cancel: () => clearInterval(timer),
  });
  return new Response(stream.pipeThrough(new TextEncoderStream()), {
    // Without `no-transform` Next would compress the stream, and so hold it back; nginx needs its own header.
    headers: {
      "Content-Type": "text/event-stream",
      "Cache-Control": "no-cache, no-transform",
      "X-Accel-Buffering": "no",
    },
  });
}
