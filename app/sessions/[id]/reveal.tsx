"use client";

import { type ReactNode, useEffect, useRef } from "react";

/** Brings what an address has just opened into view. A live refresh does not mount it again, so it moves nothing. */
export function Reveal(): ReactNode {
  const anchor = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const top = anchor.current?.getBoundingClientRect().top ?? 0;
    if (top < 0 || top > 0.8 * innerHeight) anchor.current?.scrollIntoView({ block: "center" });
  }, []);
  return <span ref={anchor} className="absolute" />;
}
