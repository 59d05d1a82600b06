import { closeSync, openSync } from "node:fs";
import { codeOf } from "@/lib/util/errors";

/** Creates an empty file that only its owner can read, as SQLite would not. False if the file exists. */
export function createPrivateFile(path: string): boolean {
  try {
    // Never an existing file: closing a descriptor of an open archive would drop this process's locks on it.
    closeSync(openSync(path, "wx", 0o600));
    return true;
  } catch (error) {
    if (codeOf(error) === "EEXIST") return false;
    throw error;
  }
}
