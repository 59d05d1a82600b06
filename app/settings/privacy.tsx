import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ActionForm } from "@/components/action-form";
import { Checkbox, SelectField } from "@/components/form";
import { Section } from "@/components/section";
import { getProjectFolders } from "@/lib/queries/names/project-folders";
import type { Page } from "@/lib/web/page";
import { forgetProject, saveRequestText } from "./actions";

export function Privacy({ page: { db, settings, format } }: { page: Page }): ReactNode {
  const t = useTranslations("settings.privacy");
  const { forgottenProjects } = settings;
  const folders = getProjectFolders(db).filter(({ directory }) => !forgottenProjects.includes(directory));
  const note = forgottenProjects.length > 0 && t("forgotten", { projects: format.list(forgottenProjects) });
  return (
    <>
      <Section id="privacy" title={t("title")} answer={t("text")}>
        <ActionForm action={saveRequestText}>
          <Checkbox
            name="storeRequestText"
            label={t("store")}
            hint={t("storeHint")}
            defaultChecked={settings.storeRequestText}
          />
        </ActionForm>
      </Section>
      <Section id="forget" title={t("forgetTitle")} answer={t("forgetText")} note={note}>
        <ActionForm action={forgetProject} submit={t("forget")} variant="danger" resets>
          <SelectField name="directory" label={t("project")} required defaultValue="" className="max-w-xl">
            <option value="">{t("choose")}</option>
            {folders.map(({ directory, name }) => (
              <option key={directory} value={directory}>{`${name} (${directory})`}</option>
            ))}
          </SelectField>
          <Checkbox name="confirmed" label={t("confirm")} required />
        </ActionForm>
      </Section>
    </>
  );
}
