import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { crc32 } from "node:zlib";
import type { files } from "@/db/schema/facts";
import { FactCollector, type ThreadPack } from "@/lib/archive/collector";
import type { Client } from "@/lib/clients/client";
import { BadRecord, type JsonObject, type SkipReason } from "@/lib/clients/json";
import type { FoundFile } from "./discover";
import { readLines } from "./lines";
import { type RecordOrSkip, recordsIn } from "./records";
import { readSideFile } from "./side-file";

export type FileRow = typeof files.$inferSelect;

/** `replace`: the file is no longer the one that was read. `reparse`: it is, but the parser has improved. */
export type Resumption = "start" | "append" | "replace" | "reparse";

export interface FileRead {
  file: FoundFile;
  /** The row that this read started from. */
  previous: FileRow | undefined;
  resumption: Resumption;
  next: Omit<FileRow, "id">;
  packs: ThreadPack[];
  /** Those of the skipped lines that are to be listed. */
  skipped: { line: number; reason: SkipReason }[];
  isFinished: boolean;
}

/** Bounds both memory and the work that a crash loses. */
const MAX_BYTES_PER_READ = 32 * 2 ** 20;
const CHECKED_BYTES = 4096;
const MAX_LISTED_SKIPS = 20;
const MAX_UNKNOWN_TYPES = 50;
const MAX_TYPE_CHARS = 60;

/** Reads what is new in a file, up to a limit. Touches nothing in the archive. */
export function readFile(file: FoundFile, client: Client, previous: FileRow | undefined, keepsText: boolean): FileRead {
  const descriptor = openSync(file.path, "r");
  try {
    // Taken before reading: whatever is written meanwhile then makes the file look changed again.
    const { size, mtimeMs } = fstatSync(descriptor);
    const current = { ...file, size, modifiedAt: Math.floor(mtimeMs) };
    const resumption = previous ? resumptionOf(descriptor, current, client, previous) : "start";
    const start = previous && resumption === "append" ? previous : blankRow(current, client);
    const read = parseFrom(descriptor, current, client, start, keepsText);
    read.next.checksum = checksumBefore(descriptor, read.next.offset);
    return { ...read, file, previous, resumption };
  } finally {
    closeSync(descriptor);
  }
}

function isAppendable({ kind }: FoundFile): boolean {
  return kind.layout === "lines" && !kind.compression;
}

function resumptionOf(descriptor: number, file: FoundFile, client: Client, previous: FileRow): Resumption {
  const isUntouched = file.size === previous.size && file.modifiedAt === previous.modifiedAt;
  const hasOnlyGrown =
    isAppendable(file) &&
    file.size > previous.size &&
    file.size >= previous.offset &&
    checksumBefore(descriptor, previous.offset) === previous.checksum;
  if (!isUntouched && !hasOnlyGrown) return "replace";
  return previous.parserVersion < client.parserVersion ? "reparse" : "append";
}

const edge = Buffer.allocUnsafe(CHECKED_BYTES);

function checksumBefore(descriptor: number, offset: number): number {
  const length = Math.min(offset, CHECKED_BYTES);
  const head = crc32(edge.subarray(0, readSync(descriptor, edge, 0, length, 0)));
  return crc32(edge.subarray(0, readSync(descriptor, edge, 0, length, offset - length)), head);
}

function blankRow({ path, source }: FoundFile, client: Client): FileRead["next"] {
  return {
    path,
    status: "present",
    source: source.name,
    client: client.name,
    size: 0,
    modifiedAt: 0,
    offset: 0,
    line: 1,
    checksum: 0,
    clock: 0,
    parserVersion: client.parserVersion,
    parserState: JSON.stringify(client.start(path, readSideFile)),
    unknownTypes: [],
    skippedLines: 0,
    importedAt: 0,
  };
}

type Parsed = Pick<FileRead, "next" | "packs" | "skipped" | "isFinished">;

function parseFrom(
  descriptor: number,
  file: FoundFile,
  client: Client,
  start: FileRead["next"],
  keepsText: boolean,
): Parsed {
  const state: unknown = JSON.parse(start.parserState);
  const collector = new FactCollector(start.clock, keepsText);
  const unknownTypes = new Map(start.unknownTypes);
  const skipped: FileRead["skipped"] = [];
  let { offset, line, skippedLines } = start;

  const skip = (reason: SkipReason): void => {
    if (skippedLines++ < MAX_LISTED_SKIPS) skipped.push({ line, reason });
  };
  const take = (record: JsonObject): void => {
    try {
      const reading = client.parse(state, record);
      if (reading && "facts" in reading) collector.add(reading.thread, reading.facts, offset);
      else if (reading) countUnknown(unknownTypes, reading.unknownType.slice(0, MAX_TYPE_CHARS));
    } catch (error) {
      // Whatever trips a parser, such as nesting too deep to serialise, must cost only its own line.
      skip(error instanceof BadRecord ? error.reason : "bad_shape");
    }
  };

  let isFinished = true;
  for (const { bytes, end, isTerminated } of readLines(descriptor, file.kind, offset)) {
    const records: RecordOrSkip[] = bytes
      ? recordsIn(bytes, isTerminated ? client.abridge?.(bytes) : null)
      : ["too_long"];
    const mayBeHalfWritten = !isTerminated && isAppendable(file);
    if (mayBeHalfWritten && (records.length === 0 || records.includes("invalid_json"))) break;
    for (const record of records) {
      if (typeof record === "string") skip(record);
      else take(record);
    }
    offset = end;
    if (isTerminated) line++;
    isFinished = !isAppendable(file) || offset - start.offset < MAX_BYTES_PER_READ;
    if (!isFinished) break;
  }

  const next: FileRead["next"] = {
    ...start,
    status: "present",
    size: isFinished ? file.size : Math.min(offset, file.size),
    modifiedAt: file.modifiedAt,
    offset,
    line,
    clock: collector.clock,
    parserState: JSON.stringify(state),
    unknownTypes: [...unknownTypes],
    skippedLines,
    importedAt: Date.now(),
  };
  return { next, packs: collector.packs(), skipped, isFinished };
}

function countUnknown(counts: Map<string, number>, type: string): void {
  if (counts.has(type) || counts.size < MAX_UNKNOWN_TYPES) counts.set(type, (counts.get(type) ?? 0) + 1);
}
