import type { ReactNode } from "react";
import { ActionForm } from "@/components/action-form";
import type { Change } from "@/lib/settings/schema";
import { recordChange } from "./actions";

/** Records a change that is already worded. */
export function RecordButton({ change, submit }: { change: Change; submit: string }): ReactNode {
  return (
    <ActionForm action={recordChange} submit={submit} variant="plain" className="print:hidden">
      <input type="hidden" name="day" value={change.day} />
      <input type="hidden" name="label" value={change.label} />
      <input type="hidden" name="project" value={change.project ?? ""} />
    </ActionForm>
  );
}
