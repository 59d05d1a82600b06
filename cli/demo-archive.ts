import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openArchive } from "@/db/connection";
import { writeDemo } from "@/lib/demo/write-demo";
import { writeDemoSettings } from "@/lib/demo/write-settings";
import { parseZone, systemZone } from "@/lib/time/zones";
import { type Context, contextOf } from "./context";
import { exitOnSignals } from "./signals";
import { syncInTerminal } from "./sync-in-terminal";

/** Writes made-up transcripts and imports them as any others, in a folder that is removed at exit. */
export async function createDemoArchive(tz: string | undefined): Promise<Context> {
  const zone = tz === undefined ? systemZone() : parseZone(tz);
  exitOnSignals();
  const folder = mkdtempSync(join(tmpdir(), "tokentab-demo-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  const [data, transcripts] = [join(folder, "data"), join(folder, "transcripts")];

  console.error("Writing ten weeks of made-up transcripts…");
  writeDemoSettings(data, writeDemo(transcripts, { zone }));
  const context = contextOf({ data, source: [`demo=${transcripts}`], tz });
  const db = openArchive(data);
  await syncInTerminal(db, context);
  db.$client.close();
  return { ...context, isDemo: true };
}
