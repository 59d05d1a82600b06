import { readSync } from "node:fs";
import { Decompress } from "fzstd";
import type { TranscriptKind } from "@/lib/clients/client";

export const MAX_LINE_BYTES = 64 * 2 ** 20;
const NEWLINE = 0x0a;

/** Reused by every read: a chunk holds only until the next is asked for. */
const buffer = Buffer.allocUnsafe(2 ** 18);
/** Small, since a piece of zstd can expand a thousandfold. */
const COMPRESSED_CHUNK_BYTES = 2 ** 14;

function* plainChunks(descriptor: number, from: number, length = buffer.length): Generator<Buffer> {
  for (let position = from; ; ) {
    const read = readSync(descriptor, buffer, 0, length, position);
    if (read === 0) return;
    position += read;
    yield buffer.subarray(0, read);
  }
}

function* zstdChunks(descriptor: number, from: number): Generator<Buffer> {
  const ready: Buffer[] = [];
  let toSkip = from;
  const stream = new Decompress((bytes) => {
    if (bytes.length > toSkip) ready.push(Buffer.from(bytes.subarray(toSkip)));
    toSkip = Math.max(0, toSkip - bytes.length);
  });
  for (const chunk of plainChunks(descriptor, 0, COMPRESSED_CHUNK_BYTES)) {
    // Copied, since the stream keeps what it has not yet decoded.
    stream.push(new Uint8Array(chunk));
    yield* ready.splice(0);
  }
}

export interface RawLine {
  /** Null for a line over the limit, which is never held in memory. */
  text: string | null;
  /** Where the next line starts, in decompressed bytes. */
  end: number;
  /** False for the end of a file that has no newline there, and may be half written. */
  isTerminated: boolean;
}

/** A file's records from an offset on. A document is one record. */
export function* readLines(descriptor: number, kind: TranscriptKind, from: number): Generator<RawLine> {
  const isDocument = kind.layout === "document";
  let position = from;
  let held: Buffer[] = [];
  let heldBytes = 0;
  const complete = (chunk: Buffer, start: number, end: number): string | null => {
    const fits = heldBytes + end - start <= MAX_LINE_BYTES;
    if (heldBytes === 0) return fits ? chunk.toString("utf8", start, end) : null;
    const text = fits ? Buffer.concat([...held, chunk.subarray(start, end)]).toString() : null;
    held = [];
    heldBytes = 0;
    return text;
  };

  for (const chunk of kind.compression ? zstdChunks(descriptor, from) : plainChunks(descriptor, from)) {
    let start = 0;
    for (let end = isDocument ? -1 : chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      yield { text: complete(chunk, start, end), end: position + end + 1, isTerminated: true };
      start = end + 1;
    }
    position += chunk.length;
    heldBytes += chunk.length - start;
    if (heldBytes > MAX_LINE_BYTES) held = [];
    else if (start < chunk.length) held.push(Buffer.from(chunk.subarray(start)));
  }
  if (heldBytes > 0) yield { text: complete(buffer, 0, 0), end: position, isTerminated: false };
}
