import type { Parser, TranscriptKind } from "@/lib/clients/client";
import type { JsonObject, SkipReason } from "@/lib/clients/json";

/** What a file looks like from outside. It differs after any write. */
export interface Version {
  size: number;
  modifiedAt: number;
}

/**
 * What has become of the records that were read.
 * `grown`: they are all still there. `edited`: some may be changed or gone, but reading can go on from its position.
 * `rewritten`: the position means nothing any more.
 */
export type Change = "grown" | "edited" | "rewritten";

/** A record, or why something is none. */
export type RecordOrSkip = JsonObject | SkipReason;

/** `offset` finds the record again, and orders those of one instant. `line` is what a user is told of a skipped one. */
export type TakeRecord = (record: RecordOrSkip, offset: number, line: number) => void;

/** `Position` is any JSON. It is stored between reads, and only the reader looks into it. */
export interface OpenFile<Position = unknown> {
  /** Taken before reading: whatever is written meanwhile then makes the file look changed again. */
  version: Version;
  changeSince(last: Version, position: Position): Change;
  /** Hands over what follows a position, or the start, up to a limit that bounds memory and what a crash loses. */
  read(from: Position | undefined, take: TakeRecord): { position: Position; isFinished: boolean };
  recordsAt(offset: number): RecordOrSkip[];
  close(): void;
}

/** How to get records out of one layout of file. It knows no archive. */
export interface Reader<Position = unknown> {
  /** Null for what is no regular file. */
  versionOf(path: string): Version | null;
  open(path: string, kind: TranscriptKind, parser: Parser): OpenFile<Position>;
}
