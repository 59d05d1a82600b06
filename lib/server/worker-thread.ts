import type { Worker } from "node:worker_threads";
import { type BirpcReturn, createBirpc } from "birpc";
import { packageRoot } from "@/lib/util/package-root";

type Calls<Functions> = BirpcReturn<Functions & object>;

/** Runs workers/NAME.ts, whose functions it calls, while it is in use. Then it gives its memory back. */
export class WorkerThread<Functions> {
  users = 0;
  private running: { worker: Worker; calls: Calls<Functions> } | null = null;
  private idleTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly name: string,
    private readonly dataFolder: string,
  ) {}

  /** The thread lasts until `idleMs` after the last of its users has left. */
  enter(idleMs: number): { calls: Calls<Functions>; leave(): void } {
    clearTimeout(this.idleTimer);
    this.running ??= this.start();
    this.users++;
    const leave = (): void => {
      if (--this.users === 0) this.idleTimer = setTimeout(() => this.stop(), idleMs).unref();
    };
    return { calls: this.running.calls, leave };
  }

  async stop(): Promise<void> {
    const { running } = this;
    this.running = null;
    running?.calls.$close();
    await running?.worker.terminate();
  }

  private start(): { worker: Worker; calls: Calls<Functions> } {
    // Hidden from the web bundler: the worker is built with the command line.
    const threads = process.getBuiltinModule("node:worker_threads");
    const worker = new threads.Worker(`${packageRoot()}/dist/modules/${this.name}.js`, { workerData: this.dataFolder });
    const calls: Calls<Functions> = createBirpc(
      {},
      { post: (message) => worker.postMessage(message), on: (listener) => worker.on("message", listener), timeout: -1 },
    );
    worker.on("error", (error: Error) => {
      this.running = null;
      calls.$close(error);
    });
    return { worker, calls };
  }
}
