import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { playUnderWay } from "@/lib/demo/play-under-way";
import { stampOf } from "@/lib/features/now/process-check";
import type { CommandContext } from "@/lib/settings/context";
import { systemZone } from "@/lib/util/zones";
import { contextOf } from "./context";
import { runWorker } from "./run-worker";
import { exitOnSignals } from "./signals";

const PLAY_EVERY_MS = 2_000;

export interface DemoFolder {
  context: CommandContext;
  remove(): void;
}

interface DemoOptions {
  zone: string | null;
  /** Those of the story's user. */
  hasSettings: boolean;
}

/** Writes made-up transcripts, to import as any others, and goes on with those under way until the folder is removed. */
export async function writeDemoFolder({ zone, hasSettings }: DemoOptions): Promise<DemoFolder> {
  exitOnSignals();
  const folder = mkdtempSync(join(tmpdir(), "tokentab-demo-"));
  let playing: NodeJS.Timeout | undefined;
  const remove = (): void => {
    clearInterval(playing);
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  };
  process.on("exit", remove);
  const [data, transcripts] = [join(folder, "data"), join(folder, "transcripts")];

  console.error("Writing ten weeks of made-up transcripts…");
  await runWorker("demo", { data: hasSettings ? data : null, transcripts, zone: zone ?? systemZone() });
  const playUntil = playUnderWay(transcripts, { pid: process.pid, procStart: stampOf(process.pid) }, Date.now());
  playUntil(Date.now());
  playing = setInterval(() => playUntil(Date.now()), PLAY_EVERY_MS).unref();
  const context = contextOf({ data, source: [`demo=${transcripts}`], tz: zone ?? undefined });
  return { context: { ...context, isDemo: true }, remove };
}
