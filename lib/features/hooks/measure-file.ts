import { closeSync, existsSync, openSync, readSync, statSync } from "node:fs";

export interface FileSize {
  bytes: number;
  lines: number;
  /** The file is so large that only its start was read, and `lines` is a floor. */
  isPartial: boolean;
}

const CHUNK_BYTES = 256 * 1024;
/** Bounds the time that the hook can take, whatever the file. */
const MAX_BYTES = 32 * CHUNK_BYTES;
const BINARY_SAMPLE_BYTES = 8_000;

/** Null for what is not a text file. A pipe or a device is never opened, since reading one can block. */
export function measureTextFile(path: string): FileSize | null {
  // A word from a command or a prompt may be no path at all, which `existsSync` alone takes calmly.
  const stats = existsSync(path) ? statSync(path) : null;
  if (!stats?.isFile()) return null;
  const file = openSync(path, "r");
  try {
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    let [done, breaks, last] = [0, 0, "\n"];
    while (done < MAX_BYTES) {
      // A string's search is several times faster than a buffer's, line after line.
      const chunk = buffer.toString("latin1", 0, readSync(file, buffer));
      if (chunk === "") break;
      if (done === 0 && chunk.slice(0, BINARY_SAMPLE_BYTES).includes("\0")) return null;
      for (let at = chunk.indexOf("\n"); at >= 0; at = chunk.indexOf("\n", at + 1)) breaks++;
      done += chunk.length;
      last = chunk.slice(-1);
    }
    return { bytes: stats.size, lines: breaks + Number(last !== "\n"), isPartial: done < stats.size };
  } finally {
    closeSync(file);
  }
}
