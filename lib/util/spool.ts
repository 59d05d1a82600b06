import { closeSync, createReadStream, openSync, unlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";

export const MOST_BYTES_IN_MEMORY = 8_000_000;

/**
 * Takes a text as fast as it is made, so that a slow reader, such as a pager, holds no snapshot of the archive.
 * A long text waits in a file, which goes when the stream ends or is destroyed.
 */
export function spool(parts: Iterable<string>): Readable {
  const held: Buffer[] = [];
  let size = 0;
  let file: number | undefined;
  try {
    for (const part of parts) {
      const bytes = Buffer.from(part);
      held.push(bytes);
      size += bytes.length;
      if (size <= MOST_BYTES_IN_MEMORY) continue;
      file ??= openNameless();
      for (const waiting of held.splice(0)) writeFileSync(file, waiting);
    }
  } catch (error) {
    if (file !== undefined) closeSync(file);
    throw error;
  }
  return file === undefined ? Readable.from(held) : createReadStream("", { fd: file, start: 0 });
}

/** Not even a crash leaves it behind. */
function openNameless(): number {
  const path = join(tmpdir(), `tokentab-${crypto.randomUUID()}`);
  const file = openSync(path, "wx+", 0o600);
  unlinkSync(path);
  return file;
}
