import type { ReactNode } from "react";

/** A request or a brief, as it was written. */
export function Quote({ text }: { text: string }): ReactNode {
  return (
    <blockquote
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus
      tabIndex={0}
      className="max-h-48 overflow-auto border-l-2 border-grey pl-3 text-[13px] leading-relaxed wrap-anywhere whitespace-pre-wrap text-soft"
    >
      {text}
    </blockquote>
  );
}
