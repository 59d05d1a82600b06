import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stampOf } from "@/lib/features/now/process-check";

/** A real process that stands for Claude Code's, and the file that the client keeps about it. It ends with its parent. */
export class ClientProcess {
  private readonly child = spawn(process.execPath, ["-e", "process.stdin.resume()"]);
  private readonly record;
  readonly path: string;

  constructor(source: string, sessionId = "session-1") {
    const pid = this.child.pid as number;
    this.record = { pid, procStart: stampOf(pid), sessionId, startedAt: Date.now() - 3_600_000 };
    this.path = join(source, "sessions", `${pid}.json`);
    mkdirSync(join(source, "sessions"), { recursive: true });
  }

  say(status?: string, fields = {}): this {
    writeFileSync(this.path, JSON.stringify({ ...this.record, status, statusUpdatedAt: Date.now(), ...fields }));
    return this;
  }

  /** Leaves its file behind. */
  async kill(): Promise<void> {
    if (this.child.kill("SIGKILL")) await once(this.child, "close");
  }
}

export function minutesAgo(minutes: number): string {
  return new Date(Date.now() - minutes * 60_000).toISOString();
}
