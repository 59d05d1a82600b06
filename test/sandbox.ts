import { type ChildProcess, execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { isolate } from "./isolated-env";

/** A user namespace lets any user fill a small disk, lose root's right to read everything, or run out of watches. */
export const hasNamespaces = spawnSync("unshare", ["-rm", "true"]).status === 0;

/** The built program, with a home, a source and a data folder of its own. */
export class Sandbox {
  readonly home = mkdtempSync(join(tmpdir(), "tokentab-sandbox-"));
  readonly source = join(this.home, "transcripts");
  readonly data = join(this.home, "data");
  readonly env = isolate({ ...process.env, TMPDIR: join(this.home, "tmp") }, this.home);
  program = resolve("dist/cli.js");
  /** What the server has printed so far. */
  output = "";
  private server: ChildProcess | null = null;

  constructor() {
    for (const folder of [this.source, join(this.home, "tmp")]) mkdirSync(folder);
  }

  /** The flags that point a command at this sandbox. */
  get flags(): string[] {
    return ["--data", this.data, "--source", this.source, "--tz", "UTC"];
  }

  /** Puts transcripts in the source. */
  write(...transcripts: { path: string }[]): void {
    for (const transcript of transcripts) {
      const path = join(this.source, transcript.path);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, String(transcript));
    }
  }

  /** Runs a command to its end, and returns what it printed. Throws if it fails. */
  run(...args: string[]): string {
    const options = { env: this.env, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 30 } as const;
    return execFileSync(process.execPath, [this.program, ...args, ...this.flags], options);
  }

  /** Starts a command that serves, exactly as given, and returns the address once it is printed. */
  start(port: number, ...args: string[]): Promise<string> {
    const server = spawn(process.execPath, [this.program, ...args, "--port", String(port), "--no-open"], {
      env: this.env,
    });
    this.server = server;
    this.output = "";
    return new Promise((resolve, reject) => {
      for (const stream of [server.stdout, server.stderr]) {
        stream.on("data", (chunk) => {
          this.output += chunk;
          if (new RegExp(`http://\\S+:${port}`).test(this.output)) resolve(`http://127.0.0.1:${port}`);
        });
      }
      server.on("close", () => reject(new Error(`The server stopped:\n${this.output}`)));
    });
  }

  /** Imports the source, then serves it. */
  serve(port: number, ...args: string[]): Promise<string> {
    this.run("sync");
    return this.start(port, "serve", ...this.flags, ...args);
  }

  async stop(): Promise<void> {
    if (this.server?.kill()) await once(this.server, "close");
    this.server = null;
  }

  async remove(): Promise<void> {
    await this.stop();
    rmSync(this.home, { recursive: true, force: true });
  }
}
