import { EventEmitter, once } from "node:events";
import { unwatchFile, watchFile } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { BroadcastChannel } from "node:worker_threads";
import type { Db } from "@/db/connection";
import { readingsFolder } from "@/lib/features/status-line/upkeep";
import { settingsPath } from "@/lib/settings/data-folder";
import type { Settings } from "@/lib/settings/schema";
import type { SourcePath } from "../discover";
import { type SyncOptions, sync } from "../sync";
import { Hints } from "./hints";
import { ARRIVALS, type WatcherStatus } from "./status";

export interface WatchOptions extends Omit<SyncOptions, "only"> {
  dataFolder: string;
  onChecked(status: Pick<WatcherStatus, "isPolling" | "settingsProblem">): void;
  /** After each full sweep, when the archive has caught up with its sources. */
  onSwept?(settings: Settings): Promise<void>;
  /** Files and folders. */
  maxWatched?: number;
  signal?: AbortSignal;
}

/** Lets the lines of one response arrive together. */
const SETTLE_MS = 30;
const POLL_MS = 300;
/** Past this, one sweep is cheaper than looking at each place. */
const MAX_HINTS = 200;
/** The pause between sweeps, as a multiple of the time that one takes, keeps them well under 1% of a core. */
const SWEEP = { restFactor: 170, minMs: 2_000, maxMs: 180_000 };

/** Imports whatever changes. An event is a hint; the periodic sweep is the guarantee. */
export async function keepInSync(db: Db, options: WatchOptions): Promise<void> {
  const { dataFolder, signal } = options;
  const bell = new EventEmitter();
  const hinted = new Map<string, SourcePath>();
  let sweepAt = 0;
  let hasRung = false;
  const ring = (): void => {
    hasRung = true;
    bell.emit("ring");
  };
  const onHint = (place: SourcePath | null): void => {
    if (place && hinted.size < MAX_HINTS) hinted.set(place.path, place);
    else sweepAt = 0;
    ring();
  };
  const arrivals = new BroadcastChannel(ARRIVALS);
  arrivals.onmessage = ring;
  const hints = new Hints(db, onHint, options.maxWatched);
  watchFile(settingsPath(dataFolder), { interval: POLL_MS }, () => onHint(null));
  watchFile(readingsFolder(dataFolder), { interval: POLL_MS }, ring);
  signal?.addEventListener("abort", ring);

  try {
    while (!signal?.aborted) {
      const only = Date.now() < sweepAt ? [...hinted.values()] : undefined;
      hinted.clear();
      hasRung = false;
      if (!only) sweepAt = Number.POSITIVE_INFINITY;
      const { found, imported, searchMs, settings, problem } = await sync(db, { ...options, only });
      if (!only) {
        const rest = Math.min(SWEEP.maxMs, Math.max(SWEEP.minMs, searchMs * SWEEP.restFactor));
        sweepAt = Math.min(sweepAt, Date.now() + rest);
        await hints.follow(found, imported);
        await options.onSwept?.(settings);
      }
      options.onChecked({ isPolling: hints.isPolling, settingsProblem: problem?.message });

      if (!hasRung && Date.now() < sweepAt) {
        const timer = setTimeout(ring, sweepAt - Date.now());
        await once(bell, "ring");
        clearTimeout(timer);
      }
      await sleep(SETTLE_MS);
    }
  } finally {
    arrivals.close();
    unwatchFile(settingsPath(dataFolder));
    unwatchFile(readingsFolder(dataFolder));
    await hints.close();
  }
}
