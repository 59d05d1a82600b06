import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import { definePage } from "@/components/page/render-page";
import { countByState } from "@/lib/features/now/live-sessions";
import { getArchive } from "@/lib/server/archive";
import { getUnderWay } from "@/lib/server/under-way";
import { PlanWindows } from "../limits/plan-windows";
import { LiveSessions } from "./live-sessions";
import { RecentAlerts } from "./recent-alerts";
import { TodayCard } from "./today-card";

/** The browser's tab counts the sessions that wait, as a mailbox counts its letters. */
export async function generateMetadata(): Promise<Metadata> {
  const title = (await getTranslations("now"))("title");
  const { waiting } = countByState(getUnderWay(await getArchive()));
  return { title: waiting > 0 ? `(${waiting}) ${title}` : title };
}

/** No filter applies: it could hide a session that waits. */
export default definePage({ path: "/now", unit: "cost", units: ["cost"] }, async (page) => {
  const t = await getTranslations("now");
  const now = Date.now();
  return (
    <>
      <h1 className="sr-only">{t("title")}</h1>
      <div className="grid gap-5 lg:auto-cols-fr lg:grid-flow-col">
        <TodayCard page={page} now={now} />
        <PlanWindows page={{ ...page, filter: { ...page.filter, client: [], source: [] } }} />
      </div>
      <LiveSessions page={page} now={now} />
      <RecentAlerts page={page} />
    </>
  );
});
