import { cpSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { program } from "commander";
import { Sandbox } from "@/test/sandbox";
import { installCcusage } from "./ccusage";
import { LAYOUTS, measureClient } from "./clients";
import { measureHook } from "./hook";
import { measureHugeTranscript } from "./huge-transcript";
import { measureLongSession } from "./long-session";
import { HEAVY_SCALE, SMALL_SCALE, writeMonth } from "./month";
import { survey } from "./survey";
import { printTable, withoutTargets } from "./table";
import { measureTelemetry } from "./telemetry";
import { measureYear } from "./year";

const options = program
  .name("npm run bench --")
  .description("Times tokentab beside ccusage, and prints Markdown tables.")
  .option("--small", "stop after the small archive")
  .option("--year", "also import a year, month by month (several minutes)")
  .option("--folder <dir>", "also time a copy of this Claude Code folder, the one that holds `projects`")
  .option("--runs <count>", "runs of which each figure is the median", Number, 5)
  .option("--port <port>", "the port to serve on", Number, 7190)
  .parse()
  .opts<{ small?: true; year?: true; folder?: string; runs: number; port: number }>();

async function inSandbox<Result>(doing: string, work: (sandbox: Sandbox) => Promise<Result>): Promise<Result> {
  console.error(`Timing ${doing}…`);
  const sandbox = new Sandbox();
  try {
    return await work(sandbox);
  } finally {
    await sandbox.remove();
  }
}

installCcusage();
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}. Medians of ${options.runs} runs.`);

printTable("The hook", await inSandbox("the hook", measureHook));

await inSandbox("a small archive", async (sandbox) => {
  writeMonth(sandbox.source, SMALL_SCALE);
  const { size, rows } = await survey(sandbox, options);
  printTable(`A small archive: ${size}`, withoutTargets(rows));
});

const { folder } = options;
if (folder) {
  await inSandbox(folder, async (sandbox) => {
    cpSync(join(folder, "projects"), join(sandbox.source, "projects"), { recursive: true, preserveTimestamps: true });
    const { size, rows } = await survey(sandbox, options);
    printTable(`The given folder: ${size}`, rows);
  });
}

if (!options.small) {
  const month = await inSandbox("a heavy month", async (sandbox) => {
    writeMonth(sandbox.source, HEAVY_SCALE);
    const month = await survey(sandbox, options);
    printTable(`A heavy month: ${month.size}`, [...month.rows, ...(await measureLongSession(sandbox, month, options))]);
    printTable("That month's telemetry", await measureTelemetry(sandbox, options));
    return month;
  });
  for (const layout of LAYOUTS) {
    const rows = await inSandbox(layout.label, async (sandbox) => measureClient(sandbox, layout));
    printTable(`A heavy month of ${layout.label}`, rows);
  }
  const huge = await inSandbox("a huge transcript", async (sandbox) => measureHugeTranscript(sandbox));
  printTable("One session of 1 GB", huge);
  if (options.year) {
    printTable(
      "A year, against the month",
      await inSandbox("a year", (sandbox) => measureYear(sandbox, month, options)),
    );
  }
}
