import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseZone, systemZone } from "@/lib/time/zones";
import { inChildProcess } from "./child";
import { type Context, contextOf } from "./context";
import { exitOnSignals } from "./signals";

/** Writes made-up transcripts and imports them as any others, in a folder that is removed at exit. */
export async function createDemoArchive(tz: string | undefined): Promise<Context> {
  const zone = tz === undefined ? systemZone() : parseZone(tz);
  exitOnSignals();
  const folder = mkdtempSync(join(tmpdir(), "tokentab-demo-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  const [data, transcripts] = [join(folder, "data"), join(folder, "transcripts")];

  console.error("Writing ten weeks of made-up transcripts…");
  await inChildProcess("demo", { data, transcripts, zone });
  const context = contextOf({ data, source: [`demo=${transcripts}`], tz });
  await inChildProcess("catch-up", context);
  return { ...context, isDemo: true };
}
