import picomatch from "picomatch";
import { InputError } from "@/lib/util/input-error";

/** Refuses what people type for a file pattern, but that would not match the files they mean. */
export function checkPattern(name: string, text: string): void {
  if (text.startsWith("!")) throw new InputError("patternNegated", { name, text });
  if (/[,;]|\s\*/.test(text.replace(/\{[^{}]*\}/g, "{}"))) throw new InputError("patternList", { name, text });
  if (/^["'`]|\\[\w*]/.test(text) || !isWellFormed(text)) throw new InputError("pattern", { name, text });
}

function isWellFormed(pattern: string): boolean {
  try {
    picomatch.makeRe(pattern, { strictBrackets: true });
    return true;
  } catch {
    return false;
  }
}
