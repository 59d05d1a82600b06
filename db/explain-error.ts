import { codeOf, messageOf } from "@/lib/errors";
import { printable } from "@/lib/text";
import { DAMAGE_ADVICE, isDamage } from "./damage";

const ADVICE: [code: RegExp, advice: string][] = [
  [/^(?:ENOSPC|EDQUOT|SQLITE_FULL)/, "The disk is full. Free some space and try again: the archive is intact."],
  [
    /^SQLITE_IOERR/,
    "The disk refused a read or a write, and may be full. Check it and try again: the archive is intact.",
  ],
  [
    /^SQLITE_(?:READONLY|CANTOPEN)/,
    "The archive cannot be written. Check the data folder's permissions and free space.",
  ],
  [/^SQLITE_BUSY/, "Another process has kept the archive locked for a minute. Try again when it is done."],
];

/** Any error as one line that a user can act on. */
export function explain(error: unknown): string {
  if (isDamage(error)) return `The archive is damaged. ${DAMAGE_ADVICE}`;
  const code = codeOf(error) ?? "";
  return ADVICE.find(([pattern]) => pattern.test(code))?.[1] ?? printable(messageOf(error));
}
