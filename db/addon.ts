import { codeOf, messageOf, UserError } from "@/lib/util/errors";
import { packageRoot } from "@/lib/util/package-root";

const { createRequire } = process.getBuiltinModule("node:module");

function wrongAddon(): UserError {
  return new UserError(
    `SQLite's addon is missing, or was installed for another version of Node than this one (${process.version}). ` +
      "Install tokentab again or, in a clone, run npm start. Your archive is not affected.",
  );
}

/** Version 13 of better-sqlite3, which npm picks on a newer Node, kills Node 20 without a message. */
function wouldCrash(): boolean {
  if (Number.parseInt(process.versions.node, 10) >= 22) return false;
  const requireHere = createRequire(`${packageRoot()}/package.json`);
  return Number.parseInt(requireHere("better-sqlite3/package.json").version, 10) >= 13;
}

/** Runs what loads the addon, and says what to do if it does not fit this Node. */
export function withAddon<Result>(load: () => Result): Result {
  if (wouldCrash()) throw wrongAddon();
  // The addon reads this as it loads. Only in a URI can SQLite be told to write nothing beside another program's file.
  process.env.SQLITE_USE_URI = "1";
  try {
    return load();
  } catch (error) {
    const isMissing = messageOf(error).startsWith("Could not locate the bindings file");
    throw isMissing || codeOf(error) === "ERR_DLOPEN_FAILED" ? wrongAddon() : error;
  }
}
