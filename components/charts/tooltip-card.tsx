import type { ReactNode } from "react";
import { type Color, cssColor } from "@/lib/server/colors";

export interface TooltipRow {
  label: string;
  color: Color;
  value?: string;
  note?: string | null;
}

export function TooltipCard({ title, rows, hint }: { title: string; rows: TooltipRow[]; hint?: string }): ReactNode {
  return (
    <div role="status" className="floating w-max max-w-[min(22rem,75vw)] min-w-40 space-y-1 px-3 py-2.5 text-xs">
      <p className="font-medium wrap-anywhere text-ink">{title}</p>
      {rows.map(({ label, color, value, note }) => (
        <div key={label} className="grid grid-cols-[auto_1fr_auto] items-center gap-x-2">
          <span className="swatch" style={{ background: cssColor(color) }} />
          <span className="wrap-anywhere">{label}</span>
          <span className="pl-3 font-medium text-ink">{value}</span>
          {note && <span className="col-span-2 col-start-2 text-[11px] text-muted">{note}</span>}
        </div>
      ))}
      {hint && <p className="pt-0.5 text-[11px] text-muted">{hint}</p>}
    </div>
  );
}
