import { ownCommand, terminalLine, thisProgram } from "@/lib/features/hooks/command-line";
import { planPath } from "@/lib/features/service";
import { DEFAULT_HOST, DEFAULT_PORT } from "@/lib/settings/port";
import { archiveCommand, archiveWords } from "../commands";
import { runtime } from "../runtime";
import type { ChecklistPart, PartName } from "./checklist";
import { VERDICTS } from "./verdicts";

const option = (name: string, value: string | null, usual: string | null): string[] =>
  value && value !== usual && !runtime().isDemo ? [name, value] : [];

function installWords(name: PartName): string[] {
  const { port, host } = runtime().address;
  const address = [...option("--port", port, DEFAULT_PORT), ...option("--host", host, DEFAULT_HOST)];
  return {
    service: ["service", "install", ...address, ...option("--tz", runtime().givenZone, null)],
    hook: ["hook", "install"],
    statusLine: ["hook", "install", "--statusline"],
    // Even the usual port, since without one an earlier port stays.
    telemetry: ["hook", "install", "--telemetry", ...option("--port", port, null)],
  }[name];
}

/** The command that installs or repairs a part, or shows why it fails. Null where none would help. */
export function remedyFor({ name, state }: ChecklistPart): string | null {
  if (state === "failed") return name === "service" ? ownCommand("service", "run", planPath()) : archiveCommand("sync");
  const needsInstall = state !== "silent" && ["missing", "faulty"].includes(VERDICTS[state]);
  return needsInstall ? archiveCommand(...installWords(name)) : null;
}

export function undoingOf(parts: ChecklistPart[]): string[] {
  const installed = parts.filter(({ state }) => VERDICTS[state] !== "missing");
  return [...new Set(installed.map(({ name }) => ownCommand(name === "service" ? "service" : "hook", "uninstall")))];
}

/** Gives Claude Code this archive's reports. */
export function agentCommand(): string {
  const server = [...thisProgram(), "mcp", ...archiveWords(), ...option("--tz", runtime().givenZone, null)];
  return terminalLine(["claude", "mcp", "add", "--scope", "user", "tokentab", "--", ...server]);
}
