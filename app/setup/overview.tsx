import { useTranslations } from "next-intl";
import { type ReactNode, use } from "react";
import { type Stat, Stats } from "@/components/stats";
import { Explained } from "@/components/term";
import { sumBills } from "@/lib/analysis/ledger/charges";
import { amountIn } from "@/lib/facts/usage";
import type { ListedKind } from "@/lib/features/setup/analysis/listing-types";
import type { Carried } from "@/lib/features/setup/queries/carried";
import { getDaySpend } from "@/lib/query/cache/day-spend";
import { sumSpend } from "@/lib/query/spend";
import { inWorker } from "@/lib/server/in-worker";
import { CeilingNotice } from "./ceiling-notice";
import { ToRemove } from "./to-remove";
import { useFigures } from "./use-figures";
import { partHref, SECTION_OF_KIND, type SetupSectionProps } from "./view";

export function Overview({ page, view }: SetupSectionProps): ReactNode {
  const t = useTranslations("setup.overview");
  const figures = useFigures(page);
  const { db, filter } = page;
  const { skills, servers, files, unused } = use(inWorker("setup", filter));
  const spent = amountIn(page.unit, sumSpend(getDaySpend(db, filter)));

  const stat = (kind: ListedKind, items: Carried[]): Stat => ({
    key: kind,
    label: <Explained explanation={t(`${kind}.explanation`)}>{t(`${kind}.label`)}</Explained>,
    value: figures.amount(items.length > 0 ? sumBills(items) : null),
    change:
      figures.amountOf(sumBills(items)) > 0 && spent > 0
        ? t("share", { share: page.format.percent(figures.amountOf(sumBills(items)) / spent) })
        : null,
    href: partHref(page, SECTION_OF_KIND[kind]),
    detail: t(`${kind}.detail`, { count: items.length }),
  });
  const stats = [
    stat(
      "skill",
      skills.flatMap(({ listing }) => listing ?? []),
    ),
    stat("mcp", servers),
    stat("instructions", files),
  ];
  return (
    <>
      <Stats stats={stats} note={t("note")} />
      <CeilingNotice page={page} files={files} skills={skills} />
      <ToRemove page={page} view={view} unused={unused} />
    </>
  );
}
