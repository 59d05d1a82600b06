import type { Random } from "@/lib/util/random";
import type { Command } from "../acts/commands";
import { textOf } from "../filler";
import type { Model } from "../story/models";
import { folderOf, type Project } from "../story/projects";
import { type CallRecord, emptyRecord, type SessionRecord } from "../tally/record";
import { SimulatedContext } from "./context";
import { type Line, Transcript } from "./transcript";

const INSTRUCTION_LINES = 1_180;
const TOKENS_PER_SECOND = 90;

interface RolloutPlan {
  project: Project;
  model: Model;
  /** Also its title. */
  opening: string;
  startsAt: number;
}

/** A Codex session's file, and the record of what went into it. */
export class Rollout {
  readonly record: SessionRecord;
  /** Its clock. */
  endsAt: number;
  private readonly calls: CallRecord[] = [];
  private readonly context: SimulatedContext;
  private readonly transcript: Transcript;
  private readonly cwd: string;
  private turnId = "";

  constructor(
    { project, model, opening, startsAt }: RolloutPlan,
    private readonly random: Random,
  ) {
    const id = random.uuid();
    const timestamp = new Date(startsAt).toISOString();
    const [day, time] = [timestamp.slice(0, 10), timestamp.slice(0, 19).replaceAll(":", "-")];
    this.transcript = new Transcript(`sessions/${day.replaceAll("-", "/")}/rollout-${time}-${id}.jsonl`, {}, random);
    this.record = emptyRecord(id, opening, project.name);
    this.record.runs.push({ agent: "main", calls: this.calls });
    this.context = new SimulatedContext(model, "5m");
    this.cwd = folderOf(project);
    this.endsAt = startsAt;

    const text = textOf("codex", INSTRUCTION_LINES);
    const client = { originator: "codex-tui", cli_version: "0.177.4", source: "cli", model_provider: "openai" };
    this.write("session_meta", { id, timestamp, cwd: this.cwd, ...client, base_instructions: { text } });
    const settings = { model: model.id, cwd: this.cwd, service_tier: "priority" };
    this.write("event_msg", { type: "thread_settings_applied", thread_settings: settings });
    this.context.add(text.length);
    const agentsFile = `<INSTRUCTIONS>\n${textOf(project.name, 40)}\n</INSTRUCTIONS>`;
    this.say(`# AGENTS.md instructions for ${this.cwd}\n\n${agentsFile}`);
  }

  wait(seconds: number): void {
    this.endsAt += Math.round(seconds * 1000);
  }

  request(text: string): void {
    this.turnId = this.random.uuid();
    this.write("event_msg", { type: "task_started", turn_id: this.turnId });
    this.write("turn_context", { turn_id: this.turnId, cwd: this.cwd, model: this.context.model.id, effort: "high" });
    this.say(text);
    this.write("event_msg", { type: "user_message", message: text });
    this.record.requests.push(this.endsAt);
  }

  /** One call that runs a command, which Codex wraps in the user's shell, and then its result. */
  run({ line, ...result }: Command): void {
    const callId = `call_${this.random.hex(24)}`;
    const input = JSON.stringify({ command: ["/bin/zsh", "-lc", line], workdir: this.cwd });
    this.respond({ type: "function_call", name: "shell", call_id: callId, arguments: input }, input.length);
    this.wait(result.seconds);
    const output = `Exit code: ${Number(result.fails)}\nWall time: ${result.seconds} seconds\nOutput:\n${result.output}`;
    this.write("response_item", { type: "function_call_output", call_id: callId, output });
    this.context.add(output.length);
  }

  answer(text: string): void {
    this.respond({ type: "message", role: "assistant", content: [{ type: "output_text", text }] }, text.length);
    this.write("event_msg", { type: "task_complete", turn_id: this.turnId });
  }

  save(folder: string, until = this.endsAt): void {
    this.transcript.save(folder, until);
  }

  private say(text: string): void {
    this.write("response_item", { type: "message", role: "user", content: [{ type: "input_text", text }] });
    this.context.add(text.length);
  }

  private respond(item: Line, chars: number): void {
    const counters = this.context.send(this.endsAt, this.context.tokensIn(chars));
    const { input, cacheWrite, cacheRead, output } = counters;
    this.wait(2 + output / TOKENS_PER_SECOND);
    this.write("response_item", item);
    const usage = {
      input_tokens: input + cacheWrite + cacheRead,
      cached_input_tokens: cacheRead,
      cache_write_input_tokens: cacheWrite,
      output_tokens: output,
    };
    const ids = { thread_id: this.record.id, turn_id: this.turnId, response_id: `resp_${this.random.hex(24)}` };
    this.write("token_usage_record", { ...ids, usage });
    this.calls.push({ ...counters, at: this.endsAt, model: this.context.model, isProven: true });
  }

  private write(type: string, payload: Line): void {
    this.endsAt += 5;
    this.transcript.note({ timestamp: new Date(this.endsAt).toISOString(), type, payload }, this.endsAt);
  }
}
