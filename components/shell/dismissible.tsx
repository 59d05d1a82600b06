"use client";

import { type ReactNode, useState } from "react";
import { Button } from "@/components/form";
import { remember } from "./remember";

/** Its children, until the reader closes them. The cookie lets the server leave them out from then on. */
export function Dismissible({
  cookie,
  label,
  children,
}: {
  cookie: string;
  label: string;
  children: ReactNode;
}): ReactNode {
  const [isClosed, setClosed] = useState(false);
  if (isClosed) return null;
  function close(): void {
    remember(cookie, "1");
    setClosed(true);
  }
  return (
    <div className="relative *:first:pr-20 print:hidden">
      {children}
      <Button variant="quiet" onClick={close} className="absolute top-1.5 right-1.5">
        {label}
      </Button>
    </div>
  );
}
