import { setFlagsFromString } from "node:v8";

const HUGE_FILE_BYTES = 256 * 2 ** 20;

/** Sets V8 up for a large import, and returns what undoes it. */
export function tuneEngine(threads: number, largestFileBytes: number): () => void {
  const flags: [during: string, after: string][] = [];
  // Every thread compiles the same code. With all cores busy, inlining costs more time than it gains.
  if (threads >= 2) flags.push(["--no-turbo-inlining", "--turbo-inlining"]);
  // V8 would let the garbage of a huge session grow to several times its size.
  if (largestFileBytes > HUGE_FILE_BYTES) flags.push(["--heap-growing-percent=50", "--heap-growing-percent=0"]);
  for (const [during] of flags) setFlagsFromString(during);
  return () => {
    for (const [, after] of flags) setFlagsFromString(after);
  };
}
