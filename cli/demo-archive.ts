import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { systemZone } from "@/lib/util/zones";
import { inChildProcess } from "./child";
import { type CommandContext, contextOf } from "./context";
import { exitOnSignals } from "./signals";

export interface DemoFolder {
  context: CommandContext;
  remove(): void;
}

interface DemoOptions {
  zone: string | null;
  /** Those of the story's user. */
  hasSettings: boolean;
}

/** Writes made-up transcripts, to import as any others, in a folder that is removed at exit at the latest. */
export async function writeDemoFolder({ zone, hasSettings }: DemoOptions): Promise<DemoFolder> {
  exitOnSignals();
  const folder = mkdtempSync(join(tmpdir(), "tokentab-demo-"));
  const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  process.on("exit", remove);
  const [data, transcripts] = [join(folder, "data"), join(folder, "transcripts")];

  console.error("Writing ten weeks of made-up transcripts…");
  await inChildProcess("demo", { data: hasSettings ? data : null, transcripts, zone: zone ?? systemZone() });
  const context = contextOf({ data, source: [`demo=${transcripts}`], tz: zone ?? undefined });
  return { context: { ...context, isDemo: true }, remove };
}
