import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ActionForm } from "@/components/action-form";
import { Checkbox, SelectField } from "@/components/form";
import { Section } from "@/components/section";
import { goesWith } from "@/lib/archive/privacy/forgotten-folder";
import { getProjectFolders } from "@/lib/query/names/project-folders";
import { getUnmatchedForgets } from "@/lib/query/names/unmatched-forgets";
import type { Page } from "@/lib/server/page";
import { groupBy } from "@/lib/util/collections";
import { forgetProject, saveRequestText } from "./actions";

export function Privacy({ page }: { page: Page }): ReactNode {
  const t = useTranslations("settings.privacy");
  const { storeRequestText } = page.settings;
  return (
    <>
      <Section id="privacy" title={t("title")} answer={t("text")}>
        <ActionForm action={saveRequestText} confirm={storeRequestText ? t("confirmErase") : undefined}>
          <Checkbox
            name="storeRequestText"
            label={t("store")}
            hint={t("storeHint")}
            defaultChecked={storeRequestText}
          />
        </ActionForm>
      </Section>
      <ForgetSection page={page} />
    </>
  );
}

function ForgetSection({ page: { db, settings, format } }: { page: Page }): ReactNode {
  const t = useTranslations("settings.privacy");
  const unmatched = getUnmatchedForgets(db);
  const forgotten = settings.forgottenProjects.filter((entry) => !unmatched.includes(entry));
  const notes = [
    forgotten.length > 0 && t("forgotten", { projects: format.list(forgotten) }),
    unmatched.length > 0 && t("unmatched", { projects: format.list(unmatched) }),
  ];
  const folders = getProjectFolders(db).filter(({ directory }) => !forgotten.includes(directory));
  const options = [...groupBy(folders, ({ name }) => name)].map(([name, own]) => {
    const directories = own.map(({ directory }) => directory);
    const below = folders.filter((other) => directories.some((folder) => goesWith(folder, other.directory)));
    const others = [...new Set(below.map((other) => other.name))].filter((other) => other !== name);
    const project = `${name} (${format.list(directories)})`;
    const label =
      others.length > 0 ? t("withOthers", { project, count: others.length, others: format.list(others) }) : project;
    return (
      <option key={name} value={directories[0]}>
        {label}
      </option>
    );
  });
  return (
    <Section id="forget" title={t("forgetTitle")} answer={t("forgetText")} note={notes.filter(Boolean).join(" ")}>
      <ActionForm action={forgetProject} submit={t("forget")} variant="danger" confirm={t("confirmForget")}>
        <SelectField name="directory" label={t("project")} required defaultValue="" className="max-w-xl">
          <option value="">{t("choose")}</option>
          {options}
        </SelectField>
      </ActionForm>
    </Section>
  );
}
