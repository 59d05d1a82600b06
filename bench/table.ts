import type { Timing } from "./timing";

export interface Row {
  work: string;
  figure: string;
  ratio?: string;
  target?: string;
  isMet?: boolean;
  error?: string;
}

function formatMs(ms: number): string {
  return ms < 1000 ? `${ms.toFixed(ms < 10 ? 1 : 0)} ms` : `${(ms / 1000).toFixed(2)} s`;
}

export function formatBytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(bytes < 1e8 ? 1 : 0)} MB`;
}

export function timed(work: string, { ms, error }: Timing): Row {
  return { work, figure: formatMs(ms), error };
}

/** Against a target of being `times` as fast as the baseline. */
export function fasterThan(work: string, timing: Timing, baselineMs: number, times?: number): Row {
  const speed = baselineMs / timing.ms;
  const row = { ...timed(work, timing), ratio: `${speed.toFixed(1)}× as fast` };
  return times ? { ...row, target: `at least ${times}×`, isMet: speed >= times } : row;
}

/** Against a target of taking at most `times` the baseline. */
export function within(work: string, timing: Timing, baselineMs: number, times: number): Row {
  const ratio = timing.ms / baselineMs;
  return {
    ...timed(work, timing),
    ratio: `${ratio.toFixed(2)}× the time`,
    target: `at most ${times}×`,
    isMet: ratio <= times,
  };
}

/** For inputs on which no target is set. */
export function withoutTargets(rows: Row[]): Row[] {
  return rows.map((row) => ({ ...row, target: undefined, isMet: undefined }));
}

function cellsOf({ work, figure, ratio = "", target = "", isMet, error }: Row): string[] {
  if (error) return [work, `**failed**: ${error}`, "", target, ""];
  return [work, figure, ratio, target, isMet === undefined ? "" : isMet ? "yes" : "**no**"];
}

/** Prints a Markdown table. A row that failed makes the whole run fail. */
export function printTable(title: string, rows: Row[]): void {
  const lines = [
    ["Work", "Measured", "Ratio", "Target", "Met"],
    ["---", "--:", "--:", "---", "---"],
    ...rows.map(cellsOf),
  ];
  console.log(`\n## ${title}\n\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`);
  if (rows.some((row) => row.error)) process.exitCode = 1;
}

export function underBytes(work: string, bytes: number, limit: number): Row {
  return { work, figure: formatBytes(bytes), target: `under ${formatBytes(limit)}`, isMet: bytes < limit };
}
