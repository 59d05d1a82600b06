"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, use } from "react";
import { useFormat } from "@/components/use-format";
import { FEWEST_RUNS } from "@/lib/analysis/fewest-runs";
import { hrefWith } from "@/lib/query/links";
import type { DayRange } from "@/lib/server/range";
import { addDays, type Day, earlierDay, laterDay, weekOf } from "@/lib/util/days";
import { type Packed, useUnpacked } from "./packed";
import type { Series, SeriesChartProps, TimeChartProps, TimeSeries } from "./series";
import { SeriesFigure } from "./series-figure";
import { TimelineContext } from "./timeline";

function linksTo(href: string, periods: DayRange[]): string[] {
  const { pathname, searchParams, hash } = new URL(href, "http://localhost");
  return periods.map((period) => hrefWith(pathname, searchParams, { range: null, ...period }) + hash);
}

export function TimeFigure({ packed }: { packed: Packed<TimeChartProps> }): ReactNode {
  const { grain, days, href, series, ...chart } = useUnpacked(packed);
  const t = useTranslations("kit.chart");
  const format = useFormat();
  const { range, markers } = use(TimelineContext);
  const indexOf = (day: Day): number => days.indexOf(grain === "week" ? weekOf(day) : day);
  const marks = markers
    .map((marker) => ({ ...marker, index: Math.max(indexOf(marker.day), indexOf(marker.orOn ?? marker.day)) }))
    .filter(({ index }) => index >= 0);
  const markNames = marks.map(({ kind, color }) => ({ label: t(`marks.${kind}`), color }));

  function withRuns({ runs, ...one }: TimeSeries): Series {
    if (!runs) return one;
    const noteOn = (count: number, index: number): string | null =>
      count > 0 ? [t("runs", { runs: count }), one.notes?.[index]].filter(Boolean).join(" · ") : null;
    return { ...one, thin: runs.map((count) => count > 0 && count < FEWEST_RUNS), notes: runs.map(noteOn) };
  }

  function chartOf(): SeriesChartProps {
    const periods = days.map((day) => {
      const last = grain === "week" ? addDays(day, 6) : day;
      if (!range || last < range.from || day > range.to) return { from: day, to: last };
      return { from: laterDay(day, range.from), to: earlierDay(last, range.to) };
    });
    const titles = days.map((day, index) => {
      const title = grain === "week" ? t("weekOf", { day: format.date(day) }) : format.date(day);
      return chart.partial?.[index] ? t("partial", { title }) : title;
    });
    return {
      ...chart,
      axisLabel: t(grain),
      ticks: days.map((day) => format.dayAmong(day, days)),
      titles,
      marks: marks.map((mark) =>
        grain === "day" && days[mark.index] === mark.day
          ? mark
          : { ...mark, label: `${mark.label} (${format.day(mark.day)})` },
      ),
      hrefs: href ? linksTo(href, periods) : chart.hrefs,
      series: series.map((one) => withRuns(one.href ? { ...one, hrefs: linksTo(one.href, periods) } : one)),
    };
  }

  return <SeriesFigure {...chart} series={series} marks={markNames} chartOf={chartOf} />;
}
