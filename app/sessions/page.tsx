import { getTranslations } from "next-intl/server";
import { PageHeader } from "@/components/page/page-header";
import { definePage, titleFrom } from "@/components/page/render-page";
import { parseTableView } from "@/components/table/table-view";
import { SESSION_SORTS } from "@/lib/features/sessions/session-page";
import { SessionList } from "./session-list";

export const generateMetadata = titleFrom("sessions");

export default definePage({ path: "/sessions" }, async (page) => {
  const t = await getTranslations("sessions");
  const view = parseTableView(page, { sorts: SESSION_SORTS, pageSize: 40 });
  return (
    <>
      <PageHeader title={t("title")} lead={t("lead")} page={page} needs="titles" costsOf={page.filter} />
      <SessionList page={page} view={view} />
    </>
  );
});
