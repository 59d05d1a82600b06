import type { ReactNode } from "react";

/** Says why there is nothing to show and, in its children, what would change that. */
export function EmptyState({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="rounded-xl border border-dashed px-6 py-10 text-center">
      <p className="font-medium">{title}</p>
      {children && <div className="mx-auto mt-1 max-w-lg text-[13px] leading-relaxed text-muted">{children}</div>}
    </div>
  );
}
