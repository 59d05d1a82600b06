import { TriangleAlert } from "lucide-react";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { ActionForm } from "@/components/action-form";
import { Link } from "@/components/link";
import type { Db } from "@/db/connection";
import { KIND_NAMES } from "@/lib/features/alerts/kinds";
import { getShownAlerts } from "@/lib/server/alerts";
import { hideAlert } from "./actions";
import { AlertSummary } from "./alert-summary";

const MAX_SHOWN = 3;

/** For the top of every page. The region is always there, so that a screen reader tells of what enters it. */
export async function OpenAlerts({ db }: { db: Db }): Promise<ReactNode> {
  const t = await getTranslations("alerts.open");
  const open = (await getShownAlerts(db, Date.now()))
    .filter(({ isDismissed }) => !isDismissed)
    .sort((a, b) => KIND_NAMES.indexOf(a.kind) - KIND_NAMES.indexOf(b.kind));
  return (
    <div id="open-alerts" aria-live="polite" aria-relevant="additions" className="empty:sr-only print:hidden">
      {open.length > 0 && (
        <ul aria-label={t("label")} className="divide-y divide-bad/15 rounded-lg border border-bad/30 bg-bad/6">
          {open.slice(0, MAX_SHOWN).map((alert) => (
            <li key={alert.id} className="flex items-start gap-2.5 py-2 pl-3.5">
              <TriangleAlert size={15} className="mt-0.75 shrink-0 text-bad" />
              <AlertSummary alert={alert} />
              <ActionForm
                action={hideAlert.bind(null, alert.id)}
                submit={t("hide")}
                variant="quiet"
                className="-my-0.5 mr-1.5 max-w-1/3"
              />
            </li>
          ))}
          {open.length > MAX_SHOWN && (
            <li className="px-3.5 py-2 text-[13px]">
              <Link href="/now#alerts" className="link">
                {t("more", { count: open.length - MAX_SHOWN })}
              </Link>
            </li>
          )}
        </ul>
      )}
    </div>
  );
}
