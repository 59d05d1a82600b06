import { asText } from "./json";

const MAX_BRANCH_CHARS = 255;

/** `HEAD` is what git answers on no branch, as in the middle of a rebase. */
export function readBranch(value: unknown): string | undefined {
  const name = asText(value);
  return name && name !== "HEAD" ? name.slice(0, MAX_BRANCH_CHARS) : undefined;
}
