import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ActionForm } from "@/components/action-form";
import { Section } from "@/components/section";
import { type Column, DataTable } from "@/components/table/data-table";
import { onPage, type TableView } from "@/components/table/table-view";
import { getProjectFolders, type ProjectFolder } from "@/lib/queries/names/project-folders";
import type { Page } from "@/lib/web/page";
import { nameProjects } from "./actions";

export function Projects({ page, view }: { page: Page; view: TableView }): ReactNode {
  const t = useTranslations("settings.projects");
  const chosen = new Map(Object.entries(page.settings.projectNames));
  const folders = getProjectFolders(page.db);
  if (folders.length === 0) return null;
  const columns: Column<ProjectFolder>[] = [
    { key: "directory", header: t("folder"), cell: (row) => <span className="wrap-anywhere">{row.directory}</span> },
    {
      key: "sessions",
      header: t("sessions"),
      numeric: true,
      secondary: true,
      cell: (row) => page.format.count(row.sessions),
    },
    {
      key: "name",
      header: t("name"),
      cell: ({ directory, name }) => (
        <>
          <input type="hidden" name="directory" value={directory} />
          <input
            name="name"
            aria-label={t("nameOf", { directory })}
            placeholder={name}
            defaultValue={chosen.get(directory) ?? ""}
            className="input w-full min-w-32"
          />
        </>
      ),
    },
  ];
  return (
    <Section id="projects" title={t("title")} answer={t("text")}>
      <ActionForm action={nameProjects}>
        <DataTable
          label={t("title")}
          {...{ columns, view }}
          rows={onPage(folders, view)}
          rowKey={(row) => row.directory}
          total={folders.length}
        />
      </ActionForm>
    </Section>
  );
}
