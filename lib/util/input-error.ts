import problems from "@/messages/en/problems.json" with { type: "json" };
import { UserError } from "./errors";

/** A wrong parameter. Its message is in English; a page words it again in its reader's language. */
export class InputError extends UserError {
  constructor(
    readonly problem: keyof typeof problems,
    readonly values: Record<string, string | number>,
    /** A library's own words, which no page can translate. */
    detail?: string,
  ) {
    // These messages have plain placeholders only, so that the command line needs no translation library.
    const message = problems[problem].replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
    super(detail ? `${message} (${detail})` : message);
  }
}
