import type { ReactNode } from "react";

/** A table that scrolls by itself, by keyboard too, where it does not fit. */
export function TableFrame({
  label,
  maxHeight,
  children,
}: {
  label: string;
  maxHeight?: number;
  children: ReactNode;
}): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus
    <div className="relative overflow-auto" style={maxHeight ? { maxHeight } : undefined} tabIndex={0}>
      <table className="data-table" aria-label={label}>
        {children}
      </table>
    </div>
  );
}
