import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ActionForm } from "@/components/action-form";
import { SelectField, TextField } from "@/components/form";
import { getNamesByUse } from "@/lib/queries/names/by-use";
import { MAX_LABEL_LENGTH } from "@/lib/settings/schema";
import { today } from "@/lib/time/zones";
import type { Page } from "@/lib/web/page";
import { recordChange } from "./actions";

export function ChangeForm({ page: { db, filter } }: { page: Page }): ReactNode {
  const t = useTranslations("changes");
  return (
    <ActionForm
      action={recordChange}
      submit={t("form.submit")}
      resets
      className="flex flex-wrap items-end gap-3 print:hidden"
    >
      <TextField
        name="label"
        label={t("form.label")}
        placeholder={t("form.example")}
        maxLength={MAX_LABEL_LENGTH}
        required
        className="grow basis-60"
      />
      <TextField name="day" type="date" label={t("form.day")} defaultValue={today(filter.zone)} required />
      <SelectField name="project" label={t("form.project")} className="w-44">
        <option value="">{t("allProjects")}</option>
        {getNamesByUse(db, "project").map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </SelectField>
    </ActionForm>
  );
}
