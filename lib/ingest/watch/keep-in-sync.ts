import { EventEmitter, once } from "node:events";
import { unwatchFile, watchFile } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Db } from "@/db/connection";
import { settingsPath } from "@/lib/settings/data-folder";
import type { Settings } from "@/lib/settings/schema";
import type { Source } from "@/lib/settings/sources";
import type { SourcePath } from "../discover";
import { sync } from "../sync";
import { Hints } from "./hints";
import type { WatcherStatus } from "./status";

export interface WatchOptions {
  dataFolder: string;
  givenSources: readonly Source[];
  onChecked(status: Pick<WatcherStatus, "isPolling" | "settingsProblem">): void;
  onImported?(): void;
  /** After each full sweep, when the archive has caught up with its sources. */
  onSwept?(settings: Settings): Promise<void>;
  /** Files and folders. */
  maxWatched?: number;
  signal?: AbortSignal;
}

/** Lets the lines of one response arrive together. */
const SETTLE_MS = 30;
const SETTINGS_POLL_MS = 300;
/** Past this, one sweep is cheaper than looking at each place. */
const MAX_HINTS = 200;
/** The pause between sweeps, as a multiple of the time that one takes, keeps them well under 1% of a core. */
const SWEEP = { restFactor: 170, minMs: 2_000, maxMs: 180_000 };

/**
 * Imports whatever changes. An event is a hint; the periodic sweep is the guarantee.
 * It returns when it meets a large import, which it leaves to its caller.
 */
export async function keepInSync(db: Db, options: WatchOptions): Promise<void> {
  const { dataFolder, givenSources, signal } = options;
  const bell = new EventEmitter();
  const hinted = new Map<string, SourcePath>();
  let sweepAt = 0;
  const onHint = (place: SourcePath | null): void => {
    if (place && hinted.size < MAX_HINTS) hinted.set(place.path, place);
    else sweepAt = 0;
    bell.emit("ring");
  };
  const ring = (): void => void bell.emit("ring");
  const hints = new Hints(db, onHint, options.maxWatched);
  watchFile(settingsPath(dataFolder), { interval: SETTINGS_POLL_MS }, () => onHint(null));
  signal?.addEventListener("abort", ring);

  try {
    while (!signal?.aborted) {
      const only = Date.now() < sweepAt ? [...hinted.values()] : undefined;
      hinted.clear();
      if (!only) sweepAt = Number.POSITIVE_INFINITY;
      const { found, imported, searchMs, isLeft, settings, problem } = await sync(db, {
        givenSources,
        only,
        leavesLargeWork: true,
      });
      if (isLeft) return;
      if (imported.length > 0) options.onImported?.();
      if (!only) {
        const rest = Math.min(SWEEP.maxMs, Math.max(SWEEP.minMs, searchMs * SWEEP.restFactor));
        sweepAt = Math.min(sweepAt, Date.now() + rest);
        await hints.follow(found, imported);
        await options.onSwept?.(settings);
      }
      options.onChecked({ isPolling: hints.isPolling, settingsProblem: problem?.message });

      if (hinted.size === 0 && Date.now() < sweepAt && !signal?.aborted) {
        const timer = setTimeout(ring, sweepAt - Date.now());
        await once(bell, "ring");
        clearTimeout(timer);
      }
      await sleep(SETTLE_MS);
    }
  } finally {
    unwatchFile(settingsPath(dataFolder));
    await hints.close();
  }
}
