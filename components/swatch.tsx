import type { ReactNode } from "react";
import { type Color, cssColor } from "@/lib/server/colors";

/** A colour's key, followed by what it stands for. */
export function Swatch({ color, children }: { color: Color; children: ReactNode }): ReactNode {
  return (
    <>
      <span className="swatch mr-2" style={{ background: cssColor(color) }} />
      {children}
    </>
  );
}
