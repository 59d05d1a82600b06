import type { ReactNode } from "react";
import { Link } from "./link";

interface SegmentedProps<Value extends string> {
  /** For screen readers. */
  label: string;
  options: readonly Value[];
  current: Value;
  labelOf: (option: Value) => string;
  hrefOf: (option: Value) => string;
}

/** A switch whose position is in the address. */
export function Segmented<Value extends string>(props: SegmentedProps<Value>): ReactNode {
  const { label, options, current, labelOf, hrefOf } = props;
  return (
    <nav aria-label={label} className="segments">
      {options.map((option) => (
        <Link key={option} href={hrefOf(option)} scroll={false} aria-current={option === current || undefined}>
          {labelOf(option)}
        </Link>
      ))}
    </nav>
  );
}
