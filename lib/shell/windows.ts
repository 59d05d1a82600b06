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
  // A slice of a command's lines: `(Get-Content a.ts)[10..19]`.
  [/\)\[(\d+)\.\.(\d+)\]/g, ") | select -index $1..$2"],
  [/\)\.(?:Count|Length)\b/gi, ") | measure"],
  // `$name = "text"` sets a variable. With a command after it, what that prints is nearly always shown next.
  [/(^|[;\n]) {0,8}\$(\w+) {0,8}= {0,8}(?=['"\d$@[])/g, "$1$2="],
  [/(^|[;\n]) {0,8}\$\w+ {0,8}= {0,8}([^;\n]+)/g, "$1$2 | select"],
];

/** No JavaScript parser reads PowerShell, but its commands, pipes and quotes are Bash's once these are rewritten. */
export function asBash(line: string): string {
  return REWRITES.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), line);
}

const WINDOWS_LINE = /^[^'"]*?(?:\b(?:Get|Set|Select)-[A-Z]|\b[A-Za-z]:\\|\$env:)/;

/** For a line that comes with no word of its shell. */
export function likelyShell(line: string): Shell {
  return WINDOWS_LINE.test(line) ? "windows" : "posix";
}
