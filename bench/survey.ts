import { rmSync } from "node:fs";
import { REPORT_NAMES } from "@/lib/features/reports";
import { jobPath } from "@/lib/query/links";
import { maxBy } from "@/lib/util/collections";
import { addDays, dayNumber } from "@/lib/util/days";
import type { Sandbox } from "@/test/sandbox";
import { bytesIn, type Contents, contentsOf, timeCommand, timeImport } from "./archive";
import { CCUSAGE, timeCcusage } from "./ccusage";
import { labelSessions } from "./labels";
import { PAGES, timePage } from "./pages";
import { fasterThan, formatBytes, type Row, timed, underBytes, within } from "./table";
import { medianOf, type Timing, timeRequest } from "./timing";

const REPLAYED_REPORTS = ["savings", "actions", "review", "model-tiers", "job-stages"];

export interface Method {
  runs: number;
  port: number;
}

export interface Survey {
  /** How much there was to import, in words. */
  size: string;
  contents: Contents;
  ccusageMs: number;
  importMs: number;
  pages: Map<string, Timing>;
  rows: Row[];
}

const MAX_PEAK_BYTES = 300e6;
const MAX_ARCHIVE_SHARE = 0.06;

/** Times everything on the sandbox's transcripts, against ccusage on the same. */
export async function survey(sandbox: Sandbox, { runs, port }: Method): Promise<Survey> {
  // An untimed pass first, so that both programs find the files in the system's cache.
  timeCcusage(sandbox);
  const ccusage = await medianOf(runs, () => timeCcusage(sandbox));
  const firstImport = await medianOf(runs, () => {
    rmSync(sandbox.data, { recursive: true, force: true });
    return timeImport(sandbox);
  });
  const contents = contentsOf(sandbox);
  const [bytes, archiveBytes] = [bytesIn(sandbox.source), bytesIn(sandbox.data)];

  const rows: Row[] = [
    timed(`${CCUSAGE}, any report`, ccusage),
    within("First import", firstImport, ccusage.ms, 2),
    underBytes("First import, peak memory", firstImport.peakBytes, MAX_PEAK_BYTES),
    {
      work: "Archive size",
      figure: formatBytes(archiveBytes),
      ratio: `${((100 * archiveBytes) / bytes).toFixed(1)}% of the transcripts`,
      target: `under ${100 * MAX_ARCHIVE_SHARE}%`,
      isMet: archiveBytes / bytes < MAX_ARCHIVE_SHARE,
    },
    fasterThan("`sync`, nothing new", await medianOf(runs, () => timeCommand(sandbox, "sync")), ccusage.ms),
    ...labelSessions(sandbox, contents),
  ];

  for (const name of REPORT_NAMES) {
    const timing = await medianOf(runs, () => timeCommand(sandbox, "report", name, ...flagsFor(name, contents)));
    rows.push(fasterThan(`\`report ${name}\``, timing, ccusage.ms, REPLAYED_REPORTS.includes(name) ? 1 : 5));
  }

  const pages = await timePages(sandbox, contents, { runs, port });
  for (const [path, timing] of pages) rows.push(fasterThan(`\`${path}\``, timing, ccusage.ms, PAGES[path] ?? 10));

  const size = `${contents.calls.toLocaleString("en")} calls, ${formatBytes(bytes)}`;
  return { size, contents, ccusageMs: ccusage.ms, importMs: firstImport.ms, pages, rows };
}

export async function timePages(
  sandbox: Sandbox,
  range: Contents,
  { runs, port }: Method,
): Promise<Map<string, Timing>> {
  const origin = await sandbox.serve(port);
  // Otherwise the first page timed would pay for compiling the code that all of them share.
  for (const path of Object.keys(PAGES)) await timeRequest(origin + path);
  const pages = new Map<string, Timing>();
  for (const path of Object.keys(PAGES)) pages.set(path, await timePage(origin + path, range, runs));
  const jobs: { id: string; runs: number }[] = await (await fetch(`${origin}/api/reports/jobs.json`)).json();
  const busiest = maxBy(jobs, (job) => job.runs);
  if (busiest) pages.set("/jobs/ID", await timePage(origin + jobPath(busiest.id), range, runs));
  await sandbox.stop();
  return pages;
}

/** What a report cannot do without. */
function flagsFor(report: string, { from, to, largestSession }: Contents): string[] {
  const middle = addDays(from, Math.floor((dayNumber(to) - dayNumber(from)) / 2));
  const change = ["--at", middle, "--metric", "launch"];
  const flags: Record<string, string[]> = {
    change,
    "change-metrics": change,
    "change-agents": change,
    "change-factors": change,
    "runs-needed": ["--a", largestSession],
    success: ["--a-label", "even", "--b-label", "odd"],
    turns: ["--session", largestSession],
    calls: ["--session", largestSession],
    occurrences: ["--by", "tool", "--name", "Read"],
  };
  return flags[report] ?? [];
}
