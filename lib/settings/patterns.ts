import picomatch from "picomatch";
import { InputError } from "@/lib/util/input-error";

export function checkPattern(name: string, text: string): void {
  const fault = faultOfPattern(name, text);
  if (fault) throw fault;
}

/** For what people type as a file pattern, but that would not match the files they mean. */
export function faultOfPattern(name: string, text: string): InputError | null {
  if (text.startsWith("!")) return new InputError("patternNegated", { name, text });
  if (/[,;]|\s\*/.test(text.replace(/\{[^{}]*\}/g, "{}"))) return new InputError("patternList", { name, text });
  if (/^["'`]|\\[\w*]/.test(text) || !isWellFormed(text)) return new InputError("pattern", { name, text });
  return null;
}

function isWellFormed(pattern: string): boolean {
  try {
    picomatch.makeRe(pattern, { strictBrackets: true });
    return true;
  } catch {
    return false;
  }
}
