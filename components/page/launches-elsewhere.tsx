import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/components/link";
import { everything } from "@/lib/filter";
import { ALL_HISTORY, NO_DIMENSIONS } from "@/lib/links";
import { getLatestLaunch } from "@/lib/queries/agents/latest-launch";
import type { Page } from "@/lib/web/page";

/** For a view whose filter keeps no launch: says where the archive has some, if it has any. */
export function LaunchesElsewhere({ page }: { page: Page }): ReactNode {
  const t = useTranslations("common.noData");
  const latest = getLatestLaunch(page.db, everything(page.filter.zone));
  if (!latest) return null;
  return (
    <>
      {t("launches", { count: latest.launches, day: page.format.date(latest.day) })}{" "}
      <Link href={page.href({ ...NO_DIMENSIONS, ...ALL_HISTORY })} className="link">
        {t("widen")}
      </Link>
    </>
  );
}
