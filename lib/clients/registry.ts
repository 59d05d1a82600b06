import { claudeCode } from "./claude-code/client";
import type { Client } from "./client";
import { codex } from "./codex/client";
import { copilot } from "./copilot/client";
import { gemini } from "./gemini/client";
import { opencode } from "./opencode/client";
import { pi } from "./pi/client";

/** In the order in which they are asked about a file. Claude Code's names are the least particular, so it is last. */
export const CLIENTS: readonly Client[] = [codex, gemini, opencode, pi, copilot, claudeCode];

export function clientNamed(name: string): Client | undefined {
  return CLIENTS.find((client) => client.name === name);
}

export function clientLabel(name: string): string {
  return clientNamed(name)?.label ?? name;
}
