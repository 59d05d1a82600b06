import type { ReactNode } from "react";

interface TableFrameProps {
  label: string;
  /** Of its `TableView`, if it has a `Pager`. */
  id?: string;
  maxHeight?: number;
  /** The number of columns that a phone shows, where one of them is a `lead` that moves up beside the first. */
  phoneColumns?: number;
  /** A phone shows each cell on a line of its own. */
  isStacked?: boolean;
  children: ReactNode;
}

/** A table that scrolls by itself, by keyboard too, where it does not fit. Its first column stays in view. */
export function TableFrame({ label, id, maxHeight, phoneColumns, isStacked, children }: TableFrameProps): ReactNode {
  return (
    <div
      id={id}
      className="@container relative overflow-auto"
      style={maxHeight ? { maxHeight } : undefined}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus
      tabIndex={0}
    >
      <table
        className={["data-table", phoneColumns && "reordered", isStacked && "stacked"].filter(Boolean).join(" ")}
        style={phoneColumns ? { gridTemplateColumns: `repeat(${phoneColumns}, auto)` } : undefined}
        aria-label={label}
      >
        {children}
      </table>
    </div>
  );
}
