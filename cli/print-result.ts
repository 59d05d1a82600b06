/** Ends the process once the text is written. */
export function printResult(text: string): void {
  // A reader such as `head` may stop early.
  process.stdout.on("error", (error: NodeJS.ErrnoException) =>
    process.exit(error.code === "EPIPE" ? process.exitCode : 1),
  );
  // Left to itself, Node would first wait for V8 to finish compiling code that will never run.
  process.stdout.write(text, (error) => error ?? process.exit());
}
