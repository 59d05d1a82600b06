import { closeSync, fstatSync, openSync, readSync, type Stats, statSync } from "node:fs";
import { crc32 } from "node:zlib";
import type { TranscriptKind } from "@/lib/clients/client";
import { sideFiles } from "../side-file";
import { readLines } from "./lines";
import type { Change, OpenFile, Reader, RecordOrSkip, TakeRecord, Version } from "./reader";
import { recordsIn } from "./records";

interface TextPosition {
  offset: number;
  line: number;
  /** Of the bytes at both ends of what was read: it tells an append from a rewrite. */
  checksum: number;
}

const START: TextPosition = { offset: 0, line: 1, checksum: 0 };
const MAX_BYTES_PER_READ = 32 * 2 ** 20;
const CHECKED_BYTES = 4096;

/** For JSON, whether it is a record a line or one document. */
export const textReader: Reader<TextPosition> = {
  versionOf(path) {
    const stats = statSync(/*turbopackIgnore: true*/ path);
    return stats.isFile() ? versionIn(stats) : null;
  },
  open(path, kind, { readDocument }) {
    const decode = (text: string | null): RecordOrSkip[] =>
      text !== null && readDocument && kind.layout === "document"
        ? [readDocument(text, path, sideFiles) ?? "invalid_json"]
        : recordsIn(text);
    return new TextFile(openSync(/*turbopackIgnore: true*/ path, "r"), kind, decode);
  },
};

function versionIn({ size, mtimeMs }: Stats): Version {
  return { size, modifiedAt: Math.floor(mtimeMs) };
}

const edge = Buffer.allocUnsafe(CHECKED_BYTES);

class TextFile implements OpenFile<TextPosition> {
  readonly version: Version;
  private readonly isAppendable: boolean;

  constructor(
    private readonly descriptor: number,
    private readonly kind: TranscriptKind,
    private readonly decode: (text: string | null) => RecordOrSkip[],
  ) {
    this.version = versionIn(fstatSync(descriptor));
    this.isAppendable = kind.layout === "lines" && !kind.compression;
  }

  changeSince(last: Version, { offset, checksum }: TextPosition): Change {
    const { size, modifiedAt } = this.version;
    if (size === last.size && modifiedAt === last.modifiedAt) return "grown";
    const isLonger = this.isAppendable && size > last.size && size >= offset;
    return isLonger && this.checksumBefore(offset) === checksum ? "grown" : "rewritten";
  }

  read(from = START, take: TakeRecord): { position: TextPosition; isFinished: boolean } {
    let { offset, line } = from;
    let isFinished = true;
    for (const { text, end, isTerminated } of readLines(this.descriptor, this.kind, offset)) {
      const records = this.decode(text);
      const mayBeHalfWritten = !isTerminated && this.isAppendable;
      if (mayBeHalfWritten && (records.length === 0 || records.includes("invalid_json"))) break;
      for (const record of records) take(record, offset, line);
      offset = end;
      if (isTerminated) line++;
      isFinished = !this.isAppendable || offset - from.offset < MAX_BYTES_PER_READ;
      if (!isFinished) break;
    }
    return { position: { offset, line, checksum: this.checksumBefore(offset) }, isFinished };
  }

  recordsAt(offset: number): RecordOrSkip[] {
    const [line] = readLines(this.descriptor, this.kind, offset);
    return line ? this.decode(line.text) : [];
  }

  close(): void {
    closeSync(this.descriptor);
  }

  private checksumBefore(offset: number): number {
    const length = Math.min(offset, CHECKED_BYTES);
    const bytesAt = (start: number): Buffer => edge.subarray(0, readSync(this.descriptor, edge, 0, length, start));
    const head = crc32(bytesAt(0));
    return crc32(bytesAt(offset - length), head);
  }
}
