import { type Db, openArchive } from "@/db/connection";
import type { WatcherStatus } from "@/lib/ingest/watch/status";
import type { CommandContext } from "@/lib/settings/context";
import { resolveDataFolder } from "@/lib/settings/data-folder";
import { type Address, DEFAULT_HOST, DEFAULT_PORT } from "@/lib/settings/port";
import type { answer } from "@/workers/queries";
import type { Receiver } from "@/workers/receiver";
import { Gate } from "./access/gate";
import { Snapshots } from "./snapshots";
import { WorkerThread } from "./worker-thread";

/** So that one long export leaves room for other slow questions. */
const QUERY_THREADS = 3;

export type QueryThread = WorkerThread<{ answer: typeof answer }>;

export interface ServedArchive {
  db: Db;
  snapshots: Snapshots;
  threads: QueryThread[];
}

/** What the command that runs the server shares with its pages. */
export interface Runtime extends CommandContext {
  address: Address;
  /** While a large archive is checked for damage, it is shown, and nothing is written to it. */
  checking: Promise<void> | null;
  /** The archive of the data folder, which holds the settings. */
  own: ServedArchive;
  /** A demo, whose figures the pages show while that archive is empty. */
  standIn: ServedArchive | null;
  /** The address of the ClickHouse whose figures the pages show instead, with its credentials. */
  warehouse: string | null;
  /** Not in the archive, which may be full or locked just when this matters. */
  watcher: WatcherStatus;
  gate: Gate;
  receiver: WorkerThread<Receiver>;
}

/** The command, the gate and each route are separate bundles, with only the global object in common. */
const shared: typeof globalThis & { tokentab?: Runtime } = globalThis;

export function serveArchive(dataFolder: string): ServedArchive {
  const db = openArchive(dataFolder);
  const threads = Array.from({ length: QUERY_THREADS }, (): QueryThread => new WorkerThread("queries", dataFolder));
  return { db, snapshots: new Snapshots(db), threads };
}

export function startRuntime(context: CommandContext, { port, host }: Address): Runtime {
  const { dataFolder } = context;
  const watcher = { checkedAt: null, isPolling: false, fault: null };
  const own = serveArchive(dataFolder);
  shared.tokentab = {
    ...context,
    address: { port, host },
    checking: null,
    own,
    standIn: null,
    warehouse: null,
    gate: new Gate(own.db),
    receiver: new WorkerThread("receiver", dataFolder),
    watcher,
  };
  return shared.tokentab;
}

/** Under `next dev` no command has started one. */
export function runtime(): Runtime {
  if (shared.tokentab) return shared.tokentab;
  const dataFolder = resolveDataFolder(process.env.TOKENTAB_DATA);
  return startRuntime(
    { dataFolder, givenSources: [], givenZone: null, isDemo: false },
    { port: DEFAULT_PORT, host: DEFAULT_HOST },
  );
}

export function shownArchive(): ServedArchive {
  return runtime().standIn ?? runtime().own;
}
