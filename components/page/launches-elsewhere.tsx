import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/components/link";
import { getLatestLaunch } from "@/lib/features/agents/queries/launch-counts";
import { everything } from "@/lib/query/filter";
import { ALL_HISTORY, NO_DIMENSIONS } from "@/lib/query/links";
import type { Page } from "@/lib/server/page";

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
