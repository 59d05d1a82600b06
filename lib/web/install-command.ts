import { commandLine } from "@/lib/hooks/command-line";
import { archiveOptions } from "@/lib/hooks/install/plan";
import { dataFolder, isDemo } from "./environment";

/** The `hook install` that fits this server's archive and sources, and works in any folder. */
export function installCommand(): string {
  if (isDemo()) return "tokentab hook install";
  const sources = JSON.parse(process.env.TOKENTAB_SOURCES ?? "[]");
  return commandLine(["hook", "install", ...archiveOptions(dataFolder(), sources)]);
}
