import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { TimeSeries } from "@/components/charts/series";
import { TrendChart } from "@/components/trend-chart";
import { type FileHistory, linesByWeek } from "@/lib/features/context/queries/file-sizes";
import { weekAxis } from "@/lib/server/axes";
import { colorAmong } from "@/lib/server/colors";
import type { Page } from "@/lib/server/page";
import { PATHS } from "./tab";
import { useItemNames } from "./use-item-names";

export function FileSizeChart({ page, files }: { page: Page; files: FileHistory[] }): ReactNode {
  const t = useTranslations("context.sizes");
  // A file's length is as true in a partial week as in a whole one.
  const { grain, days } = weekAxis(page);
  const paths = files.map(({ path }) => path);
  const nameOf = useItemNames(page.db, paths);
  const series = files.map((file): TimeSeries => {
    const lines = linesByWeek(file);
    return {
      label: nameOf("file", file.path),
      color: colorAmong(paths, file.path),
      values: days.map((week) => lines.get(week) ?? null),
      href: page.hrefTo(PATHS.occurrences, { by: "file", name: file.path }),
    };
  });
  return <TrendChart {...{ grain, days, series }} label={t("chart")} measure="count" />;
}
