import { writeDemo } from "@/lib/demo/write-demo";
import { addDays } from "@/lib/util/days";
import { today } from "@/lib/util/zones";

const DAYS = 30;

export const SMALL_SCALE = 0.1;
/** About 110,000 calls in 1.35 GB. */
export const HEAVY_SCALE = 11;

/** Writes the month that ended yesterday, or one before it. */
export function writeMonth(folder: string, scale: number, monthsAgo = 0): void {
  writeDemo(folder, { scale, days: DAYS, seed: 1 + monthsAgo, lastDay: addDays(today("UTC"), -1 - DAYS * monthsAgo) });
}
