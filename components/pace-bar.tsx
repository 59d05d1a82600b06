import type { ReactNode } from "react";

interface PaceBarProps {
  /** Of the allowance, and of its period: 1 is all of it. */
  used: number;
  elapsed: number;
  isOver: boolean;
  isAtRisk: boolean;
}

/** What is used, with a tick at the share of the period that has gone. The text beside it says the same. */
export function PaceBar({ used, elapsed, isOver, isAtRisk }: PaceBarProps): ReactNode {
  const tone = isOver ? "bg-bad" : isAtRisk ? "bg-orange" : "bg-blue";
  const percent = (share: number): string => `${(100 * Math.min(1, Math.max(0, share))).toFixed(1)}%`;
  return (
    <div aria-hidden className="relative h-2 rounded-full bg-wash">
      <div className={`h-full rounded-full ${tone}`} style={{ width: percent(used) }} />
      {elapsed < 1 && <div className="absolute -inset-y-1 w-0.5 rounded bg-ink" style={{ left: percent(elapsed) }} />}
    </div>
  );
}
