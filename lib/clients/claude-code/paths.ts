import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Environment, TranscriptKind } from "../client";

export function defaultFolders(environment: Environment): string[] {
  const { home, variables } = environment;
  const configured = (variables.CLAUDE_CONFIG_DIR ?? "").split(",").map((folder) => folder.trim());
  const configHome = variables.XDG_CONFIG_HOME || join(home, ".config");
  const roots = [...configured.filter(Boolean), join(home, ".claude"), join(configHome, "claude")];
  return [
    ...roots.map((root) => (root.endsWith("projects") ? root : join(root, "projects"))),
    ...desktopFolders(environment, configHome).map((folder) => join(folder, "local-agent-mode-sessions")),
  ];
}

function desktopFolders({ home, variables }: Environment, configHome: string): string[] {
  if (process.platform === "darwin") return [join(home, "Library/Application Support/Claude")];
  if (process.platform !== "win32") return [join(configHome, "Claude")];
  const packages = join(variables.LOCALAPPDATA ?? join(home, "AppData/Local"), "Packages");
  const fromStore = existsSync(packages) ? readdirSync(packages).filter((name) => name.startsWith("Claude_")) : [];
  return [
    join(variables.APPDATA ?? join(home, "AppData/Roaming"), "Claude"),
    ...fromStore.map((name) => join(packages, name, "LocalCache/Roaming/Claude")),
  ];
}

const OWN_ENTRIES = ["history.jsonl", "shell-snapshots", "statsig", "todos", "plugins", "file-history"];

export function transcriptEntries(names: ReadonlySet<string>): string[] | null {
  return names.has("projects") && OWN_ENTRIES.some((name) => names.has(name)) ? ["projects"] : null;
}

/** A workflow's journal, the prompt history and Claude Desktop's audit log are JSON lines too. */
const NOT_TRANSCRIPTS = new Set(["journal.jsonl", "history.jsonl", "audit.jsonl"]);

export function recognise(path: string): TranscriptKind | null {
  const name = nameOf(path);
  if (name.endsWith(".meta.json") && name.startsWith("agent-")) return { layout: "document", family: sessionOf(path) };
  const isTranscript = name.endsWith(".jsonl") ? !NOT_TRANSCRIPTS.has(name) : name === "calls.jsonl.record";
  return isTranscript && !name.startsWith("._") ? { layout: "lines", family: sessionOf(path) } : null;
}

function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

function stemOf(path: string): string {
  const name = nameOf(path);
  const dot = name.indexOf(".");
  return dot < 0 ? name : name.slice(0, dot);
}

/** What the path suggests. The records have the last word. */
export function sessionOf(path: string): string {
  const subagents = path.lastIndexOf("/subagents/");
  return subagents < 0 ? stemOf(path) : nameOf(path.slice(0, subagents));
}

export function agentOf(path: string): string | null {
  const stem = stemOf(path);
  return stem.startsWith("agent-") ? stem.slice("agent-".length) : null;
}

export function workflowOf(path: string): string | null {
  return /\/subagents\/workflows\/([^/]+)\//.exec(path)?.[1] ?? null;
}
