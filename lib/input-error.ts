import { UserError } from "@/lib/errors";
import problems from "@/messages/en/problems.json" with { type: "json" };

/** A wrong parameter. Its message is in English; a page words it again in its reader's language. */
export class InputError extends UserError {
  constructor(
    readonly problem: keyof typeof problems,
    readonly values: Record<string, string | number>,
  ) {
    // These messages have plain placeholders only, so that the command line needs no translation library.
    super(problems[problem].replace(/\{(\w+)\}/g, (_, name: string) => String(values[name])));
  }
}
