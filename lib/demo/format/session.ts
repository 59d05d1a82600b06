import { maxBy } from "@/lib/util/collections";
import type { Random } from "@/lib/util/random";
import { filesOf, folderOf, type Project, type ProjectFile } from "../story/projects";
import type { Era } from "../story/timeline";
import { emptyRecord, type SessionRecord } from "../tally/record";
import { type Line, Transcript } from "./transcript";

/** A topic of one project for one week, with its branch and its pull request. */
export interface Feature {
  branch: string;
  number: number;
  url: string;
}

export interface SessionPlan {
  project: Project;
  era: Era;
  topic: string;
  title: string;
  feature?: Feature;
  /** Run by a script with an API key, not by a subscriber. */
  isScripted?: boolean;
}

/** The files of one session, and the record of what went into them. */
export class Session {
  readonly id: string;
  readonly record: SessionRecord;
  readonly files: ProjectFile[];
  /** Shared by a prompt and all that it causes. */
  promptId = "";
  private readonly transcripts = new Map<string, Transcript>();

  constructor(
    readonly plan: SessionPlan,
    readonly random: Random,
  ) {
    this.id = random.uuid();
    this.record = emptyRecord(this.id, plan.title, plan.project.name);
    this.files = filesOf(plan.project);
  }

  get endsAt(): number {
    return maxBy(this.transcripts.values(), (transcript) => transcript.lastAt)?.lastAt ?? 0;
  }

  /** Somewhere to write what will never be saved. */
  lostPart(): Session {
    const part = new Session(this.plan, this.random);
    this.record.lost.push(part.record);
    return part;
  }

  /** The file whose path is the session's, followed by `suffix`. */
  transcript(suffix: string, agentId: string | null = null): Transcript {
    const cwd = folderOf(this.plan.project);
    const envelope: Line = {
      isSidechain: agentId !== null,
      agentId: agentId ?? undefined,
      userType: "external",
      entrypoint: this.plan.isScripted ? "sdk-cli" : "cli",
      cwd,
      sessionId: this.id,
      version: this.plan.era.clientVersion,
      gitBranch: this.plan.feature?.branch ?? "main",
    };
    const path = `projects/${cwd.replace(/\W/g, "-")}/${this.id}${suffix}`;
    const transcript = this.transcripts.get(path) ?? new Transcript(path, envelope, this.random);
    this.transcripts.set(path, transcript);
    return transcript;
  }

  /** Writes what has been added since the last time. */
  save(folder: string, until = this.endsAt): void {
    for (const transcript of this.transcripts.values()) transcript.save(folder, until);
  }
}
