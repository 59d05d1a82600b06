import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { codeOf } from "@/lib/util/errors";

/** Ends the process once the text is written. Each part is taken when the reader is ready for it. */
export function printResult(text: Iterable<string> | Readable): void {
  // A reader such as `head` may stop early.
  const fail = (error: unknown): never => process.exit(codeOf(error) === "EPIPE" ? process.exitCode : 1);
  process.stdout.on("error", fail);
  // Ending a socket would also close it for the script that ran this command.
  pipeline(Readable.from(text), process.stdout, { end: false }).then(
    // Left to itself, Node would first wait for V8 to finish compiling code that will never run.
    () => process.stdout.write("", (error) => (error ? fail(error) : process.exit())),
    fail,
  );
}
