import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { AlertSummary } from "@/components/alerts/alert-summary";
import { Link } from "@/components/link";
import { EMPHASIS, Section } from "@/components/section";
import { getShownAlerts } from "@/lib/server/alerts";
import type { Page } from "@/lib/server/page";
import { DAY_MS } from "@/lib/util/days";

const MAX_CLOSED = 10;

export async function RecentAlerts({ page: { db, format } }: { page: Page }): Promise<ReactNode> {
  const t = await getTranslations("alerts.recent");
  const now = Date.now();
  const alerts = await getShownAlerts(db, now - 7 * DAY_MS);
  const open = alerts.filter(({ openUntil }) => openUntil > now);
  const closed = alerts.filter(({ openUntil }) => openUntil <= now).slice(0, MAX_CLOSED);
  const counts = { count: alerts.length, open: open.length };
  return (
    <Section
      id="alerts"
      title={t("title")}
      answer={alerts.length > 0 ? t.rich("answer", { ...EMPHASIS, ...counts }) : t("none")}
      csv={alerts.length > 0 ? "/api/reports/alerts.csv" : undefined}
      note={
        <Link href="/settings#alerts" className="link">
          {t("settings")}
        </Link>
      }
    >
      {alerts.length > 0 && (
        <ul className="divide-y border-t">
          {[...open, ...closed].map((alert) => (
            <li key={alert.id} className="flex gap-x-4 gap-y-1 py-2.5 max-sm:flex-col">
              <AlertSummary alert={alert} />
              <p className="text-xs leading-5 text-muted sm:text-right">
                <span className={alert.openUntil > now ? "font-medium text-bad" : undefined}>
                  {t(alert.openUntil > now ? "isOpen" : "isClosed")}
                </span>
                {` · ${format.moment(alert.since)}`}
                {alert.sendFault && (
                  <span className="block text-warn">{t("notSent", { reason: alert.sendFault })}</span>
                )}
              </p>
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}
