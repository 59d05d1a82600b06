"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, type SubmitEvent, startTransition, useActionState, useState } from "react";
import type { SaveResult } from "@/lib/web/save-settings";
import { Button } from "./form";

interface ActionFormProps {
  action: (previous: SaveResult | null, form: FormData) => Promise<SaveResult>;
  /** The submit button's words. Default: "Save". */
  submit?: string;
  variant?: "plain" | "primary" | "danger" | "quiet";
  /** Empties the fields once saved, for a form that adds to a list. */
  resets?: boolean;
  className?: string;
  children?: ReactNode;
}

/** A form that says whether its server action worked, and keeps what was typed if it did not. */
export function ActionForm(props: ActionFormProps): ReactNode {
  const { action, submit, variant = "primary", resets = false, className = "flex flex-col gap-5", children } = props;
  const t = useTranslations("kit.form");
  const [isEdited, setEdited] = useState(false);
  const [saves, setSaves] = useState(0);
  const [result, save, isSaving] = useActionState(async (previous: SaveResult | null, form: FormData) => {
    const next = await action(previous, form);
    if (resets && next.error === null) setSaves((count) => count + 1);
    return next;
  }, null);
  const shown = isEdited || isSaving ? null : result;

  // React empties a form after its own submission, which would lose everything along with one bad value.
  function onSubmit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    setEdited(false);
    const form = new FormData(event.currentTarget);
    startTransition(() => save(form));
  }

  return (
    <form key={saves} action={save} onSubmit={onSubmit} onChange={() => setEdited(true)} className={className}>
      {children}
      <div className="flex flex-wrap items-center gap-3">
        <Button type="submit" variant={variant}>
          {submit ?? t("save")}
        </Button>
        <p
          role="status"
          className={`text-[13px] whitespace-normal empty:sr-only ${shown?.error ? "text-bad" : "text-good"}`}
        >
          {shown && (shown.error ?? t("saved"))}
        </p>
      </div>
    </form>
  );
}
