"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/form";

export function PrintButton({ children }: { children: ReactNode }): ReactNode {
  return <Button onClick={() => window.print()}>{children}</Button>;
}
