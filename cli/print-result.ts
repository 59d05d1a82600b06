import { pipeline, Readable } from "node:stream";
import { codeOf } from "@/lib/util/errors";

/** Ends the process once the text is written. Each part is taken when the reader is ready for it. */
export function printResult(text: string | Iterable<string>): void {
  pipeline(Readable.from(text), process.stdout, (error) => {
    // A reader such as `head` may stop early.
    if (error) process.exit(codeOf(error) === "EPIPE" ? process.exitCode : 1);
    // Left to itself, Node would first wait for V8 to finish compiling code that will never run.
    process.stdout.write("", () => process.exit());
  });
}
