import type { Day } from "@/lib/util/days";

export const REVIEW_FORMATS = ["md", "csv", "csv-fr"] as const;
export type ReviewFormat = (typeof REVIEW_FORMATS)[number];

/** Made-up figures must never pass for real ones, nor take the place of their file. */
export function reviewFileName(week: Day, format: ReviewFormat, isDemo: boolean): string {
  return `${isDemo ? "demo-" : ""}review-${week}.${format === "md" ? "md" : "csv"}`;
}
