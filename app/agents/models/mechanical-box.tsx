"use client";

import { type ReactNode, startTransition, useOptimistic, useState } from "react";
import { Checkbox } from "@/components/form";
import { setMechanical } from "./actions";

export function MechanicalBox({ agent, label, saved }: { agent: string; label: string; saved: boolean }): ReactNode {
  const [checked, show] = useOptimistic(saved);
  const [error, setError] = useState<string | null>(null);

  function save(isMechanical: boolean): void {
    startTransition(async () => {
      show(isMechanical);
      setError((await setMechanical(agent, isMechanical)).error);
    });
  }

  return (
    <>
      <Checkbox label={null} aria-label={label} checked={checked} onChange={({ target }) => save(target.checked)} />
      {error && (
        <p role="alert" className="text-xs whitespace-normal text-bad">
          {error}
        </p>
      )}
    </>
  );
}
