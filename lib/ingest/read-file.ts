import { FactCollector } from "@/lib/archive/collector";
import type { CursorMove, Delivery, FileRow, Resumption } from "@/lib/archive/delivery";
import type { Client, Parser, Reading } from "@/lib/clients/client";
import { BadRecord, type JsonObject, type SkipReason } from "@/lib/clients/json";
import { parserOf } from "@/lib/clients/parsers";
import type { FoundFile } from "./discover";
import type { Change, OpenFile, TakeRecord } from "./readers/reader";
import { READERS } from "./readers/registry";
import { readSideFile } from "./side-file";
import { noteSilence } from "./silence";

export interface FileRead extends Delivery {
  cursor: CursorMove;
  file: FoundFile;
}

/** All that the next read needs to go on from the last. */
export interface Cursor {
  /** The reader's. */
  position?: unknown;
  /** The parser's. */
  state: unknown;
  clock: number;
}

const MAX_LISTED_SKIPS = 20;
const MAX_UNKNOWN_TYPES = 50;
const MAX_TYPE_CHARS = 60;

/** Reads what is new in a file, up to a limit. Touches nothing in the archive. */
export function readFile(file: FoundFile, client: Client, from: FileRow | undefined, keepsText: boolean): FileRead {
  const parser = parserOf(client);
  const opened = READERS[file.kind.layout].open(file.path, file.kind, parser);
  try {
    const last: Cursor | undefined = from && JSON.parse(from.cursor);
    const change = from ? opened.changeSince(from, last?.position) : "rewritten";
    const resumption = resumptionAfter(change, (from?.parserVersion ?? 0) < client.parserVersion);
    const resumed = resumption === "append" || resumption === "amend" ? from : undefined;
    const start = (resumed && last) ?? { state: parser.start(file.path, readSideFile), clock: 0 };
    const collector = new FactCollector(start.clock, keepsText, file.kind.layout !== "database");
    const { facts, ...move } = parseFrom(opened, client, start, resumed, collector);
    const origin = { path: file.path, client: client.name, source: resumed?.source ?? file.source.name };
    return { file, origin, cursor: { from, resumption, ...move }, facts };
  } finally {
    opened.close();
  }
}

/** A better parser starts over. The old one's facts can go only if their records are all still there. */
function resumptionAfter(change: Change, hasBetterParser: boolean): Resumption {
  if (change === "grown") return hasBetterParser ? "reparse" : "append";
  return change === "edited" && !hasBetterParser ? "amend" : "replace";
}

function parseFrom(
  opened: OpenFile,
  client: Client,
  { position: start, state }: Cursor,
  resumed: FileRow | undefined,
  collector: FactCollector,
): Pick<Delivery, "facts"> & Omit<CursorMove, "from" | "resumption"> {
  const parser = parserOf(client);
  const unknownTypes = new Map(resumed?.unknownTypes);
  const skipped: CursorMove["skipped"] = [];
  let skippedLines = resumed?.skippedLines ?? 0;
  const silence = { hasCalls: resumed?.hasCalls ?? false, recordsSinceCall: resumed?.recordsSinceCall ?? 0 };

  const skip = (reason: SkipReason, line: number): void => {
    if (skippedLines++ < MAX_LISTED_SKIPS) skipped.push({ line, reason });
  };
  const take: TakeRecord = (record, offset, line) => {
    if (typeof record === "string") return skip(record, line);
    try {
      for (const reading of readingsOf(parser, state, record)) {
        noteSilence(silence, reading);
        if ("facts" in reading) collector.add(reading.thread, reading.facts, offset);
        else countUnknown(unknownTypes, reading.unknownType.slice(0, MAX_TYPE_CHARS));
      }
    } catch (error) {
      // Whatever trips a parser, such as nesting too deep to serialise, must cost only its own line.
      skip(error instanceof BadRecord ? error.reason : "bad_shape", line);
    }
  };

  const { position, isFinished } = opened.read(start, take);
  const to: CursorMove["to"] = {
    cursor: JSON.stringify({ position, state, clock: collector.clock } satisfies Cursor),
    // A file with more to read must look changed to the next sweep.
    size: isFinished ? opened.version.size : 0,
    modifiedAt: opened.version.modifiedAt,
    parserVersion: client.parserVersion,
    unknownTypes: [...unknownTypes],
    skippedLines,
    ...silence,
  };
  return { facts: collector.packs(), to, skipped, isFinished };
}

export function readingsOf(parser: Parser, state: unknown, record: JsonObject): Reading[] {
  const readings = parser.parse(state, record) ?? [];
  return Array.isArray(readings) ? readings : [readings];
}

function countUnknown(counts: Map<string, number>, type: string): void {
  if (counts.has(type) || counts.size < MAX_UNKNOWN_TYPES) counts.set(type, (counts.get(type) ?? 0) + 1);
}
