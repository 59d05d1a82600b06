import type { Rules } from "@/lib/settings/schema";

/** How far a context is above the ceiling, or 0 if it breaks no rule. Both the hook and the chart ask this. */
export function tokensOverCeiling(contextSize: number, { contextCeiling }: Rules): number {
  return contextCeiling === null ? 0 : Math.max(0, contextSize - contextCeiling);
}
