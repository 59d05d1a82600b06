import type { ImportProgress } from "@/db/notes";

const BAR_WIDTH = 24;
const LOG_STEP_PERCENT = 25;

/** Draws a bar on a terminal, and a few lines anywhere else. Standard output is kept for results. */
export function createProgressBar(): (progress: ImportProgress) => void {
  let shown = -1;
  return ({ doneBytes, totalBytes }) => {
    const percent = Math.floor((100 * doneBytes) / totalBytes);
    const step = process.stderr.isTTY ? percent : Math.floor(percent / LOG_STEP_PERCENT);
    if (step === shown) return;
    shown = step;
    const bar = "█".repeat(Math.floor((BAR_WIDTH * percent) / 100)).padEnd(BAR_WIDTH, "░");
    const line = `Importing ${bar} ${percent}% of ${Math.ceil(totalBytes / 1e6)} MB`;
    process.stderr.write(process.stderr.isTTY ? `\r${line}${percent === 100 ? "\n" : ""}` : `${line}\n`);
  };
}
