/** A fault in what the user gave us. Its message is shown as it is, on one line, without a stack. */
export class UserError extends Error {
  override name = "UserError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The system's or SQLite's code for an error, such as `ENOENT` or `SQLITE_FULL`. */
export function codeOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  return "code" in error && typeof error.code === "string" ? error.code : codeOf(error.cause);
}

/** For a worker's last error. SQLite's errors are no true `Error`, and would leave the thread without their message. */
export function throwToParent(error: unknown): never {
  throw Object.assign(new Error(messageOf(error), { cause: error }), { code: codeOf(error) });
}
