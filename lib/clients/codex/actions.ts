import { posix, win32 } from "node:path";
import { type Invocation, summarize, withSkills } from "@/lib/facts/shell/summary";
import type { CommandSummary } from "@/lib/facts/shell/types";
import { shellIn } from "@/lib/facts/shell/windows";
import { innerLine, unwrap } from "@/lib/facts/shell/wrappers";
import type { Action } from "@/lib/facts/types";
import { shellWord } from "@/lib/util/text";
import { asList, asObject, asText, asTexts, type JsonObject } from "../json";
import { readScript } from "./script";

export interface ToolAction {
  action: Action;
  target?: string;
  command?: CommandSummary;
  /** The tool, where a script wraps it. */
  name?: string;
}

const SHELL_TOOLS = new Set(["exec_command", "shell_command", "shell", "local_shell", "container.exec"]);
const NAMED_POSIX_SHELL = /\b(?:ba|z)?sh(?:\.exe)?$/;
const PATCHED_FILE = /\*\*\* (?:Add|Update|Delete) File: (.+?)(?:\\n|$)/m;

/** What a tool call does. `input` is its arguments, or the raw text of a free-form tool. */
export function toolActionOf(name: string, input: JsonObject | string, directory: string | null): ToolAction {
  const text = typeof input === "string" ? input : (asText(input.input) ?? "");
  const args = asObject(input);
  if (name.startsWith("mcp__")) return { action: "mcp" };
  if (SHELL_TOOLS.has(name)) return shellAction([invocationOf(args, directory)], 0);
  switch (name) {
    case "exec":
      return scriptAction(text, directory);
    case "apply_patch":
      return { action: "write", target: resolve(directory, PATCHED_FILE.exec(text)?.[1]) };
    case "view_image":
    case "read_file":
      return { action: "read", target: resolve(directory, asText(args.path ?? args.file_path)) };
    case "grep_files":
    case "list_dir":
      return { action: "search", target: asText(args.pattern ?? args.dir_path) };
    case "web_search":
      return { action: "web", target: asText(args.url ?? args.query ?? asList(args.queries)[0]) };
    case "list_mcp_resources":
    case "list_mcp_resource_templates":
    case "read_mcp_resource":
      return { action: "mcp", target: asText(args.server) };
    case "write_stdin":
      return { action: "shell" };
    case "spawn_agent":
      return { action: "agent" };
    default:
      return { action: "other" };
  }
}

/** A command comes as a line, or as the words that start a program. */
function invocationOf(args: JsonObject, directory: string | null): Invocation {
  const folder = resolve(directory, asText(args.workdir ?? args.working_directory)) ?? directory;
  const line = asText(args.cmd ?? args.command);
  if (line !== undefined)
    return { line, shell: NAMED_POSIX_SHELL.test(asText(args.shell) ?? "") ? "posix" : shellIn(folder), folder };
  const [program = "", ...rest] = asTexts(args.command);
  const inner = innerLine({ ...unwrap([program, ...rest]), inputText: null });
  return { ...(inner ?? { line: asTexts(args.command).map(shellWord).join(" "), shell: "posix" }), folder };
}

/** Codex has no tool for reading, nor for skills: its commands do both. */
function shellAction(invocations: readonly Invocation[], otherTools: number): ToolAction {
  const target = invocations.map(({ line }) => line).join("\n");
  return target
    ? { action: "shell", target, command: withSkills(summarize(invocations, otherTools)) }
    : { action: "shell" };
}

/** The model sees one result of a script, so it stays one tool call. */
function scriptAction(script: string, directory: string | null): ToolAction {
  const { tools, commands } = readScript(script);
  const [tool] = tools;
  if (tool?.startsWith("mcp__")) return { action: "mcp", name: tool };
  if (tool === "apply_patch") return toolActionOf(tool, script, directory);
  if (commands.length === 0) return { action: "other" };
  const invocations = commands.map((args) => invocationOf(args, directory));
  return shellAction(invocations, Math.max(0, tools.length - commands.length));
}

/** By the rules of the machine that wrote the path, which may not be this one. */
function resolve(directory: string | null, path: string | undefined): string | undefined {
  if (!path || !directory || win32.isAbsolute(path) || path.startsWith("~")) return path;
  return (directory.includes("\\") ? win32 : posix).join(directory, path);
}
