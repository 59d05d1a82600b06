import { claudeCode } from "./claude-code/client";
import type { Client } from "./client";

/** In the order in which they are asked about a file. Claude Code's names are the least particular, so it is last. */
export const CLIENTS: readonly Client[] = [claudeCode];

export function clientNamed(name: string): Client | undefined {
  return CLIENTS.find((client) => client.name === name);
}
