const NAME = "tokentab-live";
const ASK = "ask";
const STREAM = "/api/live";
const RETRY_MS = 1_000;

export const LOGGED_OUT = "logged-out";

/** The archive's version, `LOGGED_OUT`, or null while the server cannot be reached. */
type Listener = (version: string | null) => void;

/** Reports until `signal` aborts. A browser allows six connections to a host, so one tab listens and tells the others. */
export function followVersion(onVersion: Listener, signal: AbortSignal): void {
  const channel = new BroadcastChannel(NAME);
  let latest: { version: string | null } | undefined;
  channel.onmessage = ({ data }) => {
    if (data !== ASK) onVersion(data.version);
    else if (latest) channel.postMessage(latest);
  };
  channel.postMessage(ASK);
  signal.addEventListener("abort", () => channel.close());

  const announce: Listener = (version) => {
    if (signal.aborted) return;
    latest = { version };
    channel.postMessage(latest);
    onVersion(version);
  };
  // Locks exist only over HTTPS and on localhost. Elsewhere, each tab that is in view has a stream.
  if (navigator.locks) navigator.locks.request(NAME, { signal }, () => listen(announce, signal)).catch(() => {});
  else void listen(announce, signal);
}

/** An EventSource left to itself gives up for good at an error page, such as a proxy's during a restart. */
async function listen(announce: Listener, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    await readStream(announce, signal);
    const gate = await fetch(STREAM, { method: "HEAD", signal }).catch(() => null);
    announce(gate?.status === 401 ? LOGGED_OUT : null);
    if (!signal.aborted) await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
}

function readStream(announce: Listener, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const source = new EventSource(STREAM);
    const end = (): void => {
      source.close();
      signal.removeEventListener("abort", end);
      resolve();
    };
    source.onmessage = ({ data }) => announce(data);
    source.onerror = end;
    signal.addEventListener("abort", end);
  });
}
