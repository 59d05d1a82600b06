import { appendFileSync, mkdirSync, utimesSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Random } from "@/lib/util/random";

export type Line = Record<string, unknown>;

/** One JSON Lines file, kept in memory until it is saved. */
export class Transcript {
  lastUuid: string | null = null;
  lastAt = 0;
  private readonly unsaved: { at: number; text: string }[] = [];

  constructor(
    readonly path: string,
    private readonly envelope: Line,
    private readonly random: Random,
  ) {}

  /** Adds a line of the conversation, chained to the one before. */
  write(at: number, line: Line): void {
    const uuid = this.random.uuid();
    this.note(
      { parentUuid: this.lastUuid, ...line, uuid, timestamp: new Date(at).toISOString(), ...this.envelope },
      at,
    );
    this.lastUuid = uuid;
  }

  /** Adds a line as it is. */
  note(line: Line, at = this.lastAt): void {
    this.unsaved.push({ at, text: `${JSON.stringify(line)}\n` });
    this.lastAt = at;
  }

  /** Lines from after `until` wait for a later save. */
  save(folder: string, until: number): void {
    const firstAhead = this.unsaved.findIndex(({ at }) => at > until);
    const due = this.unsaved.splice(0, firstAhead < 0 ? this.unsaved.length : firstAhead);
    if (due.length === 0) return;
    const modifiedAt = new Date(due.at(-1)?.at || until);
    const file = join(folder, this.path);
    mkdirSync(dirname(file), { recursive: true });
    appendFileSync(file, due.map(({ text }) => text).join(""));
    utimesSync(file, modifiedAt, modifiedAt);
  }
}
