import type { ReactNode } from "react";
import { ActionForm } from "@/components/action-form";
import { Checkbox } from "@/components/form";
import { setMechanical } from "./actions";

export function MechanicalBox({ agent, label, saved }: { agent: string; label: string; saved: boolean }): ReactNode {
  return (
    <ActionForm action={setMechanical.bind(null, agent)} submit={null} done="" className="max-w-48">
      <Checkbox name="mechanical" label={null} aria-label={label} defaultChecked={saved} />
    </ActionForm>
  );
}
