import type { Random } from "@/lib/util/random";
import type { RunRecord } from "../tally/record";
import type { SimulatedContext } from "./context";
import type { Session } from "./session";
import type { Line, Transcript } from "./transcript";

export interface ThreadPlan {
  /** Null for the main thread. */
  agentId: string | null;
  type: string;
  effort: string;
  context: SimulatedContext;
  transcript: Transcript;
  startsAt: number;
}

/** Background work that will wake the thread. */
export interface Task {
  id: string;
  toolUseId: string;
  endsAt: number;
  report: string;
}

/** One run. What it is told goes both to its transcript and to its context, so that the two agree. */
export class Thread {
  readonly agentId: string | null;
  readonly effort: string;
  readonly context: SimulatedContext;
  readonly transcript: Transcript;
  readonly random: Random;
  readonly run: RunRecord;
  readonly tasks: Task[] = [];
  readonly loadedTools = new Set<string>();
  clock: number;
  shapeHash: string | null = null;
  /** The latest line of the latest response, which a fork copies. */
  lastResponse: { message: Line } | null = null;

  constructor(
    readonly session: Session,
    plan: ThreadPlan,
  ) {
    this.agentId = plan.agentId;
    this.effort = plan.effort;
    this.context = plan.context;
    this.transcript = plan.transcript;
    this.clock = plan.startsAt;
    this.random = session.random;
    this.run = { agent: plan.type, calls: [] };
    session.record.runs.push(this.run);
  }

  wait(seconds: number): void {
    this.clock += Math.round(seconds * 1000);
  }

  /** Writes a line that the model is not sent. */
  write(line: Line): void {
    this.clock += 5;
    this.transcript.write(this.clock, line);
  }

  /** Writes a user line. `chars` is the length of what the model is sent. */
  send(content: unknown, chars: number, fields?: Line): void {
    this.write({ promptId: this.session.promptId, type: "user", message: { role: "user", content }, ...fields });
    this.context.add(chars);
  }

  say(text: string, fields?: Line): void {
    this.send(text, text.length, fields);
  }

  attach(attachment: Line, text: string): void {
    const content = `<system-reminder>\n${text}\n</system-reminder>`;
    this.write({ attachment, type: "attachment", rendered: [{ content }], renderedRole: "user" });
    this.context.add(content.length);
  }
}
