import { currentArchive } from "@/lib/web/archive";
import { liveVersion } from "@/lib/web/live-version";

export const dynamic = "force-dynamic";

const POLL_MS = 200;
/** Proxies close a stream that stays silent. */
const HEARTBEAT_MS = 25_000;

/** Streams the archive's version. SQLite sees every process's commits, so the writers need not tell anyone. */
export function GET(): Response {
  let timer: NodeJS.Timeout | undefined;
  const stream = new ReadableStream<string>({
    start(controller) {
      let sent = { version: "", at: 0 };
      const send = (): void => {
        const version = liveVersion(currentArchive());
        if (version === sent.version && Date.now() - sent.at < HEARTBEAT_MS) return;
        sent = { version, at: Date.now() };
        controller.enqueue(`retry: 1000\ndata: ${version}\n\n`);
      };
      send();
      timer = setInterval(send, POLL_MS);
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
