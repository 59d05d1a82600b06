import type { ReactNode } from "react";

/** Stands in for a whole page that cannot be shown. Its children are the ways out. */
export function Problem({
  title,
  detail,
  children,
}: {
  title: string;
  detail: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="card mx-auto mt-12 w-full max-w-lg p-8 text-center">
      <h1 className="text-lg font-semibold tracking-tight">{title}</h1>
      <p className="mt-2 mb-6 wrap-anywhere text-soft">{detail}</p>
      {children}
    </div>
  );
}
