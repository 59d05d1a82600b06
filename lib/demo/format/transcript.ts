import { appendFileSync, mkdirSync, utimesSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Random } from "@/lib/util/random";

export type Line = Record<string, unknown>;

/** One JSON Lines file, kept in memory until it is saved. */
export class Transcript {
  lastUuid: string | null = null;
  lastAt = 0;
  private unsaved = "";

  constructor(
    readonly path: string,
    private readonly envelope: Line,
    private readonly random: Random,
  ) {}

  /** Adds a line of the conversation, chained to the one before. */
  write(at: number, line: Line): void {
    const uuid = this.random.uuid();
    this.note({ parentUuid: this.lastUuid, ...line, uuid, timestamp: new Date(at).toISOString(), ...this.envelope });
    this.lastUuid = uuid;
    this.lastAt = at;
  }

  /** Adds a line as it is. */
  note(line: Line): void {
    this.unsaved += `${JSON.stringify(line)}\n`;
  }

  save(folder: string, modifiedAt: number): void {
    if (!this.unsaved) return;
    const file = join(folder, this.path);
    mkdirSync(dirname(file), { recursive: true });
    appendFileSync(file, this.unsaved);
    utimesSync(file, new Date(modifiedAt), new Date(modifiedAt));
    this.unsaved = "";
  }
}
