import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Stat, Stats } from "@/components/stats";
import { Explained } from "@/components/term";
import { sumBills } from "@/lib/analysis/setup/charges";
import type { ListedKind } from "@/lib/analysis/setup/listings";
import { getDaySpend } from "@/lib/queries/kept/spend";
import { type Carried, getCarried } from "@/lib/queries/setup/carried";
import { getExtensions } from "@/lib/queries/setup/extensions";
import { getInstructionFiles } from "@/lib/queries/setup/instruction-files";
import { sumSpend } from "@/lib/queries/spend";
import { amountIn } from "@/lib/usage/usage";
import { CeilingNotice } from "./ceiling-notice";
import { ToRemove } from "./to-remove";
import { useFigures } from "./use-figures";
import { PART_OF_KIND, type PartProps, partHref } from "./view";

export function Overview({ page, view }: PartProps): ReactNode {
  const t = useTranslations("setup.overview");
  const figures = useFigures(page);
  const { db, filter } = page;
  const skills = getExtensions(db, filter, "skill");
  const files = getInstructionFiles(db, filter);
  const spent = amountIn(page.unit, sumSpend(getDaySpend(db, filter)));

  const stat = (kind: ListedKind, items: Carried[]): Stat => ({
    key: kind,
    label: <Explained explanation={t(`${kind}.explanation`)}>{t(`${kind}.label`)}</Explained>,
    value: figures.amount(items.length > 0 ? sumBills(items) : null),
    change:
      figures.amountOf(sumBills(items)) > 0 && spent > 0
        ? t("share", { share: page.format.percent(figures.amountOf(sumBills(items)) / spent) })
        : null,
    href: partHref(page, PART_OF_KIND[kind]),
    detail: t(`${kind}.detail`, { count: items.length }),
  });
  const stats = [
    stat(
      "skill",
      skills.flatMap(({ listing }) => listing ?? []),
    ),
    stat("mcp", getCarried(db, filter, "mcp")),
    stat("instructions", files),
  ];
  return (
    <>
      <Stats stats={stats} note={t("note")} />
      <CeilingNotice page={page} files={files} skills={skills} />
      <ToRemove page={page} view={view} />
    </>
  );
}
