"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, type SubmitEvent, startTransition, useActionState, useState } from "react";
import { Button, Checkbox, TextArea, TextField } from "@/components/form";
import type { Rules } from "@/lib/settings/schema";
import { LIMITS, SWITCHES } from "./fields";
import { saveRules } from "./save-rules";

export function RulesForm({ rules }: { rules: Rules }): ReactNode {
  const t = useTranslations("rules.editor");
  const [result, save, isSaving] = useActionState(saveRules, null);
  const [isEdited, setEdited] = useState(false);
  const shown = isEdited || isSaving ? null : result;

  // React empties a form after its own submission, which would lose what was typed along with one bad value.
  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    setEdited(false);
    const form = new FormData(event.currentTarget);
    startTransition(() => save(form));
  }

  return (
    <form action={save} onSubmit={submit} onChange={() => setEdited(true)} className="flex flex-col gap-5">
      <div className="grid gap-5 md:grid-cols-3">
        {LIMITS.map(({ name, example }) => (
          <TextField
            key={name}
            name={name}
            inputMode="numeric"
            label={t(name)}
            hint={t(`${name}Hint`)}
            placeholder={t("example", { value: String(example) })}
            defaultValue={rules[name] ?? ""}
          />
        ))}
        <TextArea
          name="neverReadWhole"
          rows={5}
          spellCheck={false}
          label={t("neverReadWhole")}
          hint={t("neverReadWholeHint")}
          placeholder={t("example", { value: "*.log" })}
          defaultValue={rules.neverReadWhole.join("\n")}
        />
        <div className="flex flex-col gap-3 md:col-span-2 md:pt-6">
          {SWITCHES.map((name) => (
            <Checkbox key={name} name={name} label={t(name)} hint={t(`${name}Hint`)} defaultChecked={rules[name]} />
          ))}
        </div>
      </div>
      <div className="flex flex-wrap items-center gap-3">
        <Button type="submit" variant="primary">
          {t("save")}
        </Button>
        <p role="status" className={`text-[13px] ${shown?.isSaved ? "text-good" : "text-bad"}`}>
          {shown?.message}
        </p>
      </div>
    </form>
  );
}
