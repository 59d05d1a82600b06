import { basename } from "node:path";
import { type FSWatcher, watch } from "chokidar";
import { desc, eq } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { files } from "@/db/schema/facts";
import { codeOf } from "@/lib/util/errors";
import { type Discovery, type FoundFile, isSkippedName, portablePath, type SourcePath } from "../discover";
import { coldFolders, isInAny, MAX_WATCHED_ENTRIES } from "./cold-folders";

const POLLED_FILES = 40;
const POLL_MS = 500;

/** Says where a transcript may have changed. It can miss a change, which the next sweep then finds. */
export class Hints {
  /** The system has refused a watch, so only the latest files are followed. */
  isPolling = false;
  private watcher: FSWatcher | undefined;
  private roots: SourcePath[] = [];
  private unwatched = new Set<string>();

  /** `onHint` gets null when anything may have changed. */
  constructor(
    private readonly db: Db,
    private readonly onHint: (place: SourcePath | null) => void,
    private readonly limit = MAX_WATCHED_ENTRIES,
  ) {}

  /** After a sweep: watches anew if the sources are not the same, or if the sweep found what no hint could. */
  async follow(found: Discovery, imported: readonly FoundFile[]): Promise<void> {
    const listed = new Set(found.folders.map(({ path }) => path));
    const roots = found.roots.filter(({ path }) => listed.has(path)).sort((a, b) => b.path.length - a.path.length);
    const wasBlind = imported.some(({ path }) => this.isPolling || isInAny(this.unwatched, path));
    if (this.watcher && !wasBlind && JSON.stringify(roots) === JSON.stringify(this.roots)) return;

    await this.close();
    this.roots = roots;
    this.unwatched = new Set([...coldFolders(found.folders, Date.now(), this.limit), ...found.skipped]);
    this.watcher = this.isPolling ? this.poll() : this.watch();
    // What changes while the watches are being set raises no event.
    this.watcher.on("all", (_, path) => this.hint(portablePath(path))).once("ready", () => this.onHint(null));
  }

  async close(): Promise<void> {
    const { watcher } = this;
    this.watcher = undefined;
    await watcher?.close();
  }

  private watch(): FSWatcher {
    const ignored = (path: string): boolean => this.unwatched.has(portablePath(path)) || isSkippedName(basename(path));
    const options = {
      ignored,
      ignoreInitial: true,
      followSymlinks: false,
      ignorePermissionErrors: true,
      atomic: false,
    };
    return watch(
      this.roots.map(({ path }) => path),
      options,
    ).on("error", (error) => {
      if (this.isPolling || !/^(?:ENOSPC|EMFILE)$/.test(codeOf(error) ?? "")) return;
      this.isPolling = true;
      this.roots = [];
      this.onHint(null);
    });
  }

  private poll(): FSWatcher {
    const options = { backend: "polling", pollingInterval: POLL_MS, ignoreInitial: true } as const;
    // The sweep reports a file that cannot be read.
    return watch(getLatestFiles(this.db, POLLED_FILES), options).on("error", () => {});
  }

  private hint(path: string): void {
    const root = this.roots.find((root) => path === root.path || path.startsWith(`${root.path}/`));
    // What is written to a SQLite database goes first to the log beside it.
    if (root) this.onHint({ path: path.replace(/-wal$/, ""), source: root.source });
  }
}

/** The paths of the transcripts that changed last, of those that still exist. */
function getLatestFiles(db: Db, count: number): string[] {
  const present = db.select({ path: files.path }).from(files).where(eq(files.status, "present"));
  const latest = present.orderBy(desc(files.modifiedAt)).limit(count).all();
  return latest.map(({ path }) => path);
}
