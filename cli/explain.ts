import { codeOf, messageOf } from "@/lib/errors";
import { printable } from "@/lib/text";

const NO_SPACE = "The disk is full. Free some space and run this again: the archive is intact.";

const ADVICE = new Map([
  ["ENOSPC", NO_SPACE],
  ["SQLITE_FULL", NO_SPACE],
  ["SQLITE_BUSY", "Another process has kept the archive locked for a minute. Try again when it is done."],
]);

/** One line for the terminal. */
export function explain(error: unknown): string {
  return ADVICE.get(codeOf(error) ?? "") ?? printable(messageOf(error));
}
