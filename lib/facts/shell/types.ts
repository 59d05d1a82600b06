/** `windows` is PowerShell or cmd.exe. */
export type Shell = "posix" | "windows";

/** One program that a line starts, without what only launches it. */
export interface Command {
  /** Without its folder or its `.exe`. */
  program: string;
  args: string[];
  /** Where it runs, after any `cd`. Null or relative if the folder in which the line started is not known. */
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
  /** The skill that is used by opening this file. */
  skill?: string;
}

/** What is kept of a command, worked out from all of its text. */
export interface CommandSummary {
  /** Its program and subcommand, such as `git diff`. */
  name: string | null;
  /** Of its text alone, whatever the tool's other arguments. */
  checksum: number;
  reads: FileRead[];
  /** How many of its parts print something other than a file. */
  otherOutputs: number;
  /** How many commits it makes, if all goes well. */
  commits: number;
  opensPullRequest: boolean;
  /** Those in which it works. */
  folders: string[];
}
