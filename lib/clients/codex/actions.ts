import { posix, win32 } from "node:path";
import type { Action } from "@/lib/facts/types";
import { asList, asObject, asText, asTexts, type JsonObject } from "../json";

export interface Deed {
  action: Action;
  target?: string;
  range?: string;
  /** The tool, where a script wraps it. */
  name?: string;
}

const SHELL_TOOLS = new Set(["exec_command", "shell_command", "shell", "local_shell", "container.exec"]);
const FILE = String.raw`(?<file>'[^']+'|"[^"$]+"|[^\s'"|;&<>$*?()-][^\s'"|;&<>$*?()]*)`;
const LINES = String.raw`sed -n ['"]?(?<first>\d+),(?<last>\d+)p['"]?`;
/** Codex has no tool for reading: these commands are its reads. */
const READS = [`(?:cat|nl -ba) ${FILE}`, `${LINES} ${FILE}`, String.raw`(?:cat|nl -ba) ${FILE} \| ${LINES}`].map(
  (command) => new RegExp(`^${command}$`),
);
const SKILL_FILE = /([^/\\]+)[/\\]SKILL\.md$/;
const PATCHED_FILE = /\*\*\* (?:Add|Update|Delete) File: (.+?)(?:\\n|$)/m;
const SCRIPT_TOOL = /\btools\.(\w+)\(/g;
const SCRIPT_COMMAND = /\bcmd"?:\s*"((?:[^"\\]|\\.)*)"/;
const SCRIPT_DIRECTORY = /\bworkdir"?:\s*"([^"\\]*)"/;

/** What a tool call does. `input` is its arguments, or the raw text of a free-form tool. */
export function deedOf(name: string, input: JsonObject | string, directory: string | null): Deed {
  const text = typeof input === "string" ? input : (asText(input.input) ?? "");
  const args = asObject(input);
  if (name.startsWith("mcp__")) return { action: "mcp" };
  if (SHELL_TOOLS.has(name)) return shellDeed(commandOf(args), asText(args.workdir) ?? directory);
  switch (name) {
    case "exec":
      return scriptDeed(text, directory);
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
    case "write_stdin":
      return { action: "shell" };
    case "spawn_agent":
      return { action: "agent" };
    default:
      return { action: "other" };
  }
}

function commandOf(args: JsonObject): string {
  const words = asTexts(args.command);
  const isWrapped = words.length === 3 && /^-l?c$/.test(words[1] ?? "");
  return asText(args.cmd ?? args.command) ?? words.slice(isWrapped ? 2 : 0).join(" ");
}

function shellDeed(command: string, directory: string | null): Deed {
  const read = READS.map((pattern) => pattern.exec(command)?.groups).find(Boolean);
  if (!read?.file) return { action: "shell", target: command || undefined };
  const path = read.file.replace(/^['"]|['"]$/g, "");
  // The model uses a skill by opening its file.
  const skill = SKILL_FILE.exec(path)?.[1];
  if (skill) return { action: "skill", target: skill };
  const range = read.first && `${read.first}+${Number(read.last) - Number(read.first) + 1}`;
  return { action: "read", target: resolve(directory, path), range };
}

/** Newer models call their tools from a script. The model sees one result, so the script stays one tool call. */
function scriptDeed(script: string, directory: string | null): Deed {
  const tools = [...script.matchAll(SCRIPT_TOOL)].map((match) => match[1] ?? "");
  const [tool] = tools;
  if (tool?.startsWith("mcp__")) return { action: "mcp", name: tool };
  if (tool === "apply_patch") return deedOf(tool, script, directory);
  const command = SCRIPT_COMMAND.exec(script)?.[1]?.replace(/\\(.)/g, (_, char) => (char === "n" ? "\n" : char));
  if (command === undefined) return { action: "other" };
  if (tools.length > 1) return { action: "shell", target: command };
  return shellDeed(command, SCRIPT_DIRECTORY.exec(script)?.[1] ?? directory);
}

/** By the rules of the machine that wrote the path, which may not be this one. */
function resolve(directory: string | null, path: string | undefined): string | undefined {
  if (!path || !directory || win32.isAbsolute(path) || path.startsWith("~")) return path;
  return (directory.includes("\\") ? win32 : posix).join(directory, path);
}
