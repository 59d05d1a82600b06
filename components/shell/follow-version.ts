const NAME = "tokentab-live";
const ASK = "ask";

/**
 * Reports the archive's version, or null while the server cannot be reached, until `signal` aborts.
 * A browser allows six connections to a host, so one tab holds the stream and tells the others.
 */
export function followVersion(onVersion: (version: string | null) => void, signal: AbortSignal): void {
  const channel = new BroadcastChannel(NAME);
  let latest: { version: string | null } | undefined;
  channel.onmessage = ({ data }) => {
    if (data !== ASK) onVersion(data.version);
    else if (latest) channel.postMessage(latest);
  };
  channel.postMessage(ASK);
  signal.addEventListener("abort", () => channel.close());

  const lead = (): Promise<void> =>
    new Promise((release) => {
      if (signal.aborted) return release();
      const source = new EventSource("/api/live");
      const announce = (version: string | null): void => {
        latest = { version };
        channel.postMessage(latest);
        onVersion(version);
      };
      source.onmessage = ({ data }) => announce(data);
      source.onerror = () => announce(null);
      signal.addEventListener("abort", () => release(source.close()));
    });
  // Locks exist only over HTTPS and on localhost. Elsewhere, each tab that is in view has a stream.
  if (navigator.locks) navigator.locks.request(NAME, { signal }, lead).catch(() => {});
  else void lead();
}
