import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ActionForm } from "@/components/action-form";
import { TextField } from "@/components/form";
import { Notice } from "@/components/notice";
import { Section } from "@/components/section";
import { DataTable } from "@/components/table/data-table";
import type { Page } from "@/lib/server/page";
import { runtime } from "@/lib/server/runtime";
import { addSource, removeSource } from "./actions";

export function SourceFolders({ page: { settings } }: { page: Page }): ReactNode {
  const t = useTranslations("settings.sources");
  return (
    <Section id="sources" title={t("title")} answer={t("text")}>
      {runtime().givenSources.length > 0 && (
        <Notice tone="warning">{t(runtime().isDemo ? "inDemo" : "overridden")}</Notice>
      )}
      {settings.sources.length > 0 && (
        <DataTable
          label={t("title")}
          columns={[
            { key: "name", header: t("name"), cell: (row) => row.name },
            { key: "folder", header: t("folder"), wide: true, cell: (row) => row.folder },
            {
              key: "remove",
              header: <span className="sr-only">{t("remove")}</span>,
              cell: (row) => (
                <ActionForm
                  action={removeSource.bind(null, row.folder)}
                  submit={t("remove")}
                  confirm={t("confirm", { folder: row.folder })}
                  variant="quiet"
                />
              ),
            },
          ]}
          rows={settings.sources}
          rowKey={(row) => row.folder}
        />
      )}
      <ActionForm action={addSource} submit={t("add")} variant="plain" className="flex flex-wrap items-end gap-3">
        <TextField name="folder" label={t("folder")} placeholder="~/sync/laptop" required className="flex-2 basis-64" />
        <TextField name="name" label={t("name")} placeholder={t("nameExample")} className="flex-1 basis-40" />
      </ActionForm>
    </Section>
  );
}
