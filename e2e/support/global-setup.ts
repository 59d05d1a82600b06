import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeDemo } from "@/lib/demo/write-demo";
import { writeDemoSettings } from "@/lib/demo/write-settings";
import { groupBy } from "@/lib/util/collections";
import { Sandbox } from "@/test/sandbox";
import { SHARED_PORT } from "./ports";

/** A Sunday. A story that ended today would differ with the weekday and the hour. */
const LAST_DAY = "2026-10-04";

/** Serves the demo's transcripts, imported as a user's would be, to every spec that only reads. */
export default async function startSharedServer() {
  const sandbox = new Sandbox();
  try {
    process.env.E2E_TALLY = join(sandbox.home, "tally.json");
    const demo = writeDemo(sandbox.source, { lastDay: LAST_DAY });
    writeFileSync(process.env.E2E_TALLY, JSON.stringify(demo));
    writeDemoSettings(sandbox.data, demo);
    for (const command of ["label", "mark"] as const) {
      for (const [word, trials] of groupBy(demo.trials, (trial) => trial[command])) {
        sandbox.run(command, word, ...trials.map(({ session }) => session));
      }
    }
    await sandbox.serve(SHARED_PORT);
  } catch (error) {
    await sandbox.remove();
    throw error;
  }
  return () => sandbox.remove();
}
