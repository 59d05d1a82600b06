import type { Shell } from "./types";

/** What PowerShell writes its own way, and the nearest thing in Bash. */
const REWRITES: readonly [RegExp, string][] = [
  // A here-string, which may have been cut.
  [/@(['"])\r?\n[\s\S]*?(?:\n\1@|$)/g, "''"],
  [/\\/g, "/"],
  [/`\r?\n|\r/g, " "],
  [/`/g, "\\"],
  [/\$env:USERPROFILE\b|%USERPROFILE%/gi, "~"],
  [/\$env:/gi, "$$"],
  [/(?<![\w$])\$null\b/gi, "/dev/null"],
  // The call operator: `& "C:/Program Files/tool.exe"`.
  [/(^|[;\n|]|&&) {0,8}&(?!&)/g, "$1"],
  // In Bash, `select` starts a loop.
  [/\| {0,8}select(?= )/gi, "| select-object"],
  // A slice of a command's lines: `(Get-Content a.ts)[10..19]`.
  [/\)\[(\d+)\.\.(\d+)\]/g, ") | select-object -index $1..$2"],
  [/\)\.(?:Count|Length)\b/gi, ") | measure"],
  // `$name = "text"` sets a variable. With a command after it, what that prints is nearly always shown next.
  [/(^|[;\n]) {0,8}\$(\w+) {0,8}= {0,8}(?=['"\d$@[])/g, "$1$2="],
  [/(^|[;\n]) {0,8}\$\w+ {0,8}= {0,8}([^;\n]+)/g, "$1$2 | select-object"],
];

/** No JavaScript parser reads PowerShell, but its commands, pipes and quotes are Bash's once these are rewritten. */
export function asBash(line: string): string {
  return REWRITES.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), line);
}

/** The shell that a client starts when it names none: PowerShell, if it works in a Windows folder. */
export function shellIn(folder: string | null): Shell {
  return /^(?:[a-z]:|\\\\)/i.test(folder ?? "") ? "windows" : "posix";
}
