import type { Worker } from "node:worker_threads";
import { packageRoot } from "@/lib/util/package-root";
import type { ReplayAnswer, ReplayRequest } from "@/workers/replay";

/** The thread stays warm while someone tries levers, then gives its memory back. */
const IDLE_MS = 8_000;
/** Nearly all that a replay allocates is garbage at once. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 8 };

/** Starts workers/replay.ts when there is work for it. */
export class ReplayThread {
  /** By question and version of the archive. */
  readonly answers = new Map<string, Promise<ReplayAnswer>>();
  private worker: Worker | null = null;
  private readonly waiting = new Map<number, { resolve(answer: ReplayAnswer): void; reject(error: Error): void }>();
  private lastId = 0;
  private idleTimer: NodeJS.Timeout | undefined;

  constructor(private readonly dataFolder: string) {}

  ask(request: Omit<ReplayRequest, "id">): Promise<ReplayAnswer> {
    clearTimeout(this.idleTimer);
    this.worker ??= this.start();
    const id = ++this.lastId;
    this.worker.postMessage({ id, ...request } satisfies ReplayRequest);
    return new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }));
  }

  private start(): Worker {
    // Hidden from the web bundler: the worker is built with the command line.
    const threads = process.getBuiltinModule("node:worker_threads");
    const script = `${packageRoot()}/dist/modules/replay.js`;
    return new threads.Worker(script, { workerData: this.dataFolder, resourceLimits: RESOURCE_LIMITS })
      .on("message", (answer: ReplayAnswer) => this.settle(answer))
      .on("error", (error: Error) => this.fail(error));
  }

  private settle(answer: ReplayAnswer): void {
    this.waiting.get(answer.id)?.resolve(answer);
    this.waiting.delete(answer.id);
    if (this.waiting.size === 0) this.idleTimer = setTimeout(() => this.stop(), IDLE_MS).unref();
  }

  async stop(): Promise<void> {
    const { worker } = this;
    this.worker = null;
    await worker?.terminate();
  }

  private fail(error: Error): void {
    this.worker = null;
    for (const { reject } of this.waiting.values()) reject(error);
    this.waiting.clear();
  }
}
