import { LRUCache } from "lru-cache";
import type { Db } from "@/db/connection";
import { perConnection } from "@/db/statements";
import type { Owner } from "@/lib/analysis/ownership";
import type { Pricer } from "@/lib/analysis/prices/pricer";
import { UNKNOWN_DIRECTORY } from "@/lib/analysis/projects";
import { directoryIn } from "@/lib/facts/directory";
import { isStep } from "@/lib/facts/predicates";
import type { ForgottenBy } from "../privacy/forgotten-projects";
import { isUntidy } from "../repack";
import { analyseSession, getThreads, type LoadedFacts, type LoadedThread, type ThreadRow } from "../session";
import { getThreadFacts } from "../thread-facts";
import type { Rollup } from "./rollup";
import { NO_ROWS, type SessionUpdate, sessionUpdate } from "./session-rows";
import { getStoredRuns } from "./store-session";

export interface DeriveOptions {
  price: Pricer;
  forgottenBy: ForgottenBy;
  rollups: readonly Rollup[];
  /** Of the settings. */
  revision: number;
  /** More calls are likely to follow, so its threads are worth holding. */
  mayBeLive: boolean;
}

/** A session's new rows, and what else its facts call for. */
export interface Derived {
  update: SessionUpdate;
  owners: Owner[];
  untidyThreads: number[];
  /** The entries of `forgottenProjects` that take this session with them. */
  forgottenEntries: string[];
}

export const NOTHING_DERIVED: Derived = { update: NO_ROWS, owners: [], untidyThreads: [], forgottenEntries: [] };

/** The threads of sessions under way, so that one more call has only its own analysed. A fact takes under 1 KB here. */
const liveThreads = perConnection(
  () =>
    new LRUCache<number, { version: string; loaded: LoadedFacts }>({
      maxSize: 100_000,
      sizeCalculation: ({ loaded }) => loaded.facts.length + 1,
      ttl: 10 * 60_000,
      ttlAutopurge: true,
      updateAgeOnGet: true,
    }),
);

/** Call it within a read. */
export function deriveSession(db: Db, id: string, options: DeriveOptions): Derived {
  const { price, forgottenBy, rollups, revision, mayBeLive } = options;
  const stored = getStoredRuns(db, id);
  const load = (row: ThreadRow): LoadedFacts => {
    const [live, version] = [liveThreads(db).get(row.id), `${row.revision} ${revision}`];
    if (live?.version === version) return live.loaded;
    const loaded = getThreadFacts(db, row.id);
    // A first import sees each session once, and an untidy thread is about to be packed again.
    if (mayBeLive && stored.length > 0 && !isUntidy(loaded)) liveThreads(db).set(row.id, { version, loaded });
    return loaded;
  };
  const threads = getThreads(db, id).map((row) => ({ row, loaded: load(row) }));

  // Before the analysis, which could fail.
  const directory = directoryOf(threads);
  const forgottenEntries = directory === null ? [] : forgottenBy(directory);
  if (forgottenEntries.length > 0) return { ...NOTHING_DERIVED, forgottenEntries };
  // What only telemetry tells of has no project. It is left out but not erased, since its transcript may yet come.
  if (directory === null && forgottenBy(UNKNOWN_DIRECTORY).length > 0) return NOTHING_DERIVED;

  const { session, decided } = analyseSession(db, threads, price);
  return {
    update: session ? sessionUpdate(session, stored, rollups) : NO_ROWS,
    owners: decided,
    untidyThreads: threads.filter(({ loaded }) => isUntidy(loaded)).map(({ row }) => row.id),
    forgottenEntries,
  };
}

/** Null until the session's first call, since it may yet name one. */
function directoryOf(threads: readonly LoadedThread[]): string | null {
  const main = threads.find(({ row }) => row.agent === null);
  if (!main) return null;
  const named = directoryIn(main.loaded.facts) ?? threads.map(({ loaded }) => directoryIn(loaded.facts)).find(Boolean);
  return named ?? (threads.some(({ loaded }) => loaded.facts.some(isStep)) ? UNKNOWN_DIRECTORY : null);
}
