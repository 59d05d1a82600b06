import type { Db } from "@/db/connection";
import { claudeCode } from "@/lib/clients/claude-code/client";
import { ownCommand } from "@/lib/features/hooks/command-line";
import { archiveOptions } from "@/lib/features/hooks/install/plan";
import { getNamesByUse } from "@/lib/query/names/by-use";
import { dataFolder } from "./environment";
import { runtime } from "./runtime";

/** The `hook install` that fits this server's archive and sources, and works in any folder. */
export function installCommand(): string {
  if (runtime().isDemo) return "tokentab hook install";
  return ownCommand("hook", "install", ...archiveOptions(dataFolder(), runtime().givenSources));
}

/** Only Claude Code gets hooks. */
export function hookWouldHelp(db: Db): boolean {
  return getNamesByUse(db, "client").includes(claudeCode.name);
}
