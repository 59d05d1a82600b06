/** `windows` is PowerShell or cmd.exe. */
export type Shell = "posix" | "windows";

/** One program that a line starts, without what only launches it. */
export interface Command {
  /** Without its folder or its `.exe`. */
  program: string;
  args: string[];
  /** Where the line has moved to. Null, or a relative path, stands on the folder in which it started. */
  folder: string | null;
  /** The file after `<`. */
  inputFile: string | null;
  /** Text that the line itself feeds it, as a here-document does. */
  inputText: string | null;
  /** Where its output goes, unless a pipe takes it. `lost`: to /dev/null or a variable. */
  output: "shown" | "file" | "lost";
}

/** Each command's output is the input of the next. */
export type Pipeline = Command[];

/** A file that a command prints. */
export interface FileRead {
  path: string;
  /** As `Block.range` has it. */
  range: string | null;
}
