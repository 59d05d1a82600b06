"use client";

import { type ReactNode, startTransition, useOptimistic } from "react";
import { Checkbox } from "@/components/form";
import { setMechanical } from "./actions";

export function MechanicalBox({ agent, label, saved }: { agent: string; label: string; saved: boolean }): ReactNode {
  const [checked, show] = useOptimistic(saved);

  function save(isMechanical: boolean): void {
    startTransition(async () => {
      show(isMechanical);
      await setMechanical(agent, isMechanical);
    });
  }

  return <Checkbox label={null} aria-label={label} checked={checked} onChange={({ target }) => save(target.checked)} />;
}
