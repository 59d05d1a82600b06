import { commandLine, thisProgram } from "@/lib/features/hooks/command-line";
import { archiveOptions } from "@/lib/features/hooks/install/plan";
import { dataFolder } from "./environment";
import { runtime } from "./runtime";

/** The `hook install` that fits this server's archive and sources, and works in any folder. */
export function installCommand(): string {
  if (runtime().isDemo) return "tokentab hook install";
  const words = [...thisProgram(), "hook", "install", ...archiveOptions(dataFolder(), runtime().givenSources)];
  return commandLine(words, process.platform === "win32" ? "windows" : "posix");
}
