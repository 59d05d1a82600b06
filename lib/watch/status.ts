export interface WatcherStatus {
  /** When the sources were last looked at. */
  checkedAt: number | null;
  /** The system has no file watches left, so a new file waits for the next sweep. */
  isPolling: boolean;
  /** The last time that it stopped. */
  fault: { at: number; message: string } | null;
}

// The command line and the pages share a thread but not their modules. The archive cannot carry this: it may be full.
const KEY = Symbol.for("tokentab.watcher");
const shared = globalThis as { [KEY]?: WatcherStatus };

export function watcherStatus(): WatcherStatus {
  shared[KEY] ??= { checkedAt: null, isPolling: false, fault: null };
  return shared[KEY];
}

/** It has never stopped, or has looked at the sources since it last did. */
export function isRunning({ fault, checkedAt }: WatcherStatus): boolean {
  return !fault || (checkedAt ?? 0) > fault.at;
}
