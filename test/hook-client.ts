// Plays Claude Code: sends the built hook events in the shapes that version 2.1.358 sends.
import { execFile, spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { Sandbox } from "./sandbox";

export const before = (tool_name, tool_input, fields = {}) => ({
  hook_event_name: "PreToolUse",
  tool_name,
  tool_input,
  tool_use_id: "toolu_000000000000000000000001",
  ...fields,
});

export const afterBash = (stdout, response = {}, command = "make test") => ({
  ...before("Bash", { command, description: "Run the tests" }),
  hook_event_name: "PostToolUse",
  tool_response: { stdout, stderr: "", interrupted: false, isImage: false, noOutputExpected: false, ...response },
  duration_ms: 12,
});

export const inAgent = (agent_id) => ({ agent_id, agent_type: "Explore" });
export const numberedLines = (count) => Array.from({ length: count }, (_, index) => `line ${index + 1}\n`).join("");
export const refusalOf = (answer) => answer?.hookSpecificOutput?.permissionDecisionReason ?? null;

export class HookClient {
  sandbox = new Sandbox();
  home = this.sandbox.home;
  data = join(this.home, "Ana's data $HOME");
  transcript = join(this.sandbox.source, "projects/-home-ana-shop/session-1.jsonl");

  constructor(rules = {}) {
    this.write(join(this.data, "settings.json"), JSON.stringify({ rules: { enforce: true, ...rules } }));
    onTestFinished(() => this.sandbox.remove());
  }

  write(path, content) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  }

  file(name, content) {
    return this.write(join(this.home, "shop", name), content);
  }

  run(args, options = {}) {
    const defaults = { env: this.sandbox.env, cwd: this.home, encoding: "utf8" };
    return spawnSync(process.execPath, [this.sandbox.program, ...args], { ...defaults, ...options });
  }

  /** In a shell that knows neither Node nor tokentab. */
  shell(command, input = "") {
    const env = { ...this.sandbox.env, PATH: "/nowhere" };
    return spawnSync("/bin/sh", ["-c", command], { env, cwd: "/", input, encoding: "utf8" });
  }

  payload(event) {
    const common = { session_id: "session-1", transcript_path: this.transcript, cwd: join(this.home, "shop") };
    const turn = { permission_mode: "default", effort: { level: "high" }, model: "claude-sonnet-4-6" };
    return JSON.stringify({ ...common, ...turn, context_window: { context_window_size: 1_000_000 }, ...event });
  }

  /** The hook's answer, or null if it gave none. Throws if it failed, although it would then exit with 0 too. */
  send(event) {
    const { status, stdout, stderr } = this.run(["hook", "--data", this.data], { input: this.payload(event) });
    if (status !== 0 || stderr) throw new Error(`Exit ${status}: ${stderr}`);
    return stdout ? JSON.parse(stdout) : null;
  }

  sendAtOnce(events) {
    const args = [this.sandbox.program, "hook", "--data", this.data];
    const answerTo = (event) =>
      new Promise((resolve, reject) => {
        const done = (error, stdout, stderr) =>
          error || stderr ? reject(error ?? stderr) : resolve(JSON.parse(stdout || "null"));
        execFile(process.execPath, args, { env: this.sandbox.env }, done).stdin.end(this.payload(event));
      });
    return Promise.all(events.map(answerTo));
  }
}
