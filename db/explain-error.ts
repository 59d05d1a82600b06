import { codeOf, messageOf } from "@/lib/util/errors";
import { InputError } from "@/lib/util/input-error";
import { printable } from "@/lib/util/text";
import { DAMAGE_ADVICE, isDamage } from "./damage";

const FAULTS: [code: RegExp, problem: InputError["problem"]][] = [
  [/^(?:ENOSPC|EDQUOT|SQLITE_FULL)/, "diskFull"],
  [/^SQLITE_IOERR/, "diskFault"],
  [/^SQLITE_(?:READONLY|CANTOPEN)/, "readOnly"],
  [/^SQLITE_BUSY/, "locked"],
];

/** A fault of the disk or the archive, in words that a page can translate. */
export function knownFault(error: unknown): InputError | undefined {
  const code = codeOf(error) ?? "";
  const problem = FAULTS.find(([pattern]) => pattern.test(code))?.[1];
  return problem && new InputError(problem, {});
}

/** Any error as one line that a user can act on. */
export function explain(error: unknown): string {
  if (isDamage(error)) return `The archive is damaged. ${DAMAGE_ADVICE}`;
  return printable(messageOf(knownFault(error) ?? error));
}
