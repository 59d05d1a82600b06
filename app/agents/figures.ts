import { UNKNOWN } from "@/lib/format";

/** Marks a formatted figure as an estimate. */
export function about(figure: string): string {
  return figure === UNKNOWN ? figure : `~${figure}`;
}
