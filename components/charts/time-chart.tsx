"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, use } from "react";
import { useFormat } from "@/components/use-format";
import { hrefWith } from "@/lib/links";
import { addDays, type Day, earlierDay, laterDay, weekOf } from "@/lib/time/days";
import type { DayRange } from "@/lib/web/range";
import type { Series, SeriesChartProps } from "./series";
import { SeriesFigure } from "./series-chart";
import { TimelineContext } from "./timeline";

export interface TimeSeries extends Series {
  /** Each point opens this address, with `from` and `to` set to its own day or week. */
  href?: string;
}

export interface TimeChartProps extends Omit<SeriesChartProps, "axisLabel" | "ticks" | "titles" | "marks" | "series"> {
  grain: "day" | "week";
  /** Every day, or every Monday, idle ones included. */
  days: Day[];
  series: TimeSeries[];
  /** As a series' `href`, for a click beside any point. */
  href?: string;
}

function linksTo(href: string, periods: DayRange[]): string[] {
  const { pathname, searchParams, hash } = new URL(href, "http://localhost");
  return periods.map((period) => hrefWith(pathname, searchParams, { range: null, ...period }) + hash);
}

/** A series chart over days or weeks. It shows the page's markers without being asked. */
export function TimeChart({ grain, days, href, series, ...chart }: TimeChartProps): ReactNode {
  const t = useTranslations("kit.chart");
  const format = useFormat();
  const { range, markers } = use(TimelineContext);
  const marks = markers
    .map((marker) => ({ ...marker, index: days.indexOf(grain === "week" ? weekOf(marker.day) : marker.day) }))
    .filter(({ index }) => index >= 0);
  const markNames = marks.map(({ kind, color }) => ({ label: t(`marks.${kind}`), color }));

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
      marks:
        grain === "day" ? marks : marks.map((mark) => ({ ...mark, label: `${mark.label} (${format.day(mark.day)})` })),
      hrefs: href ? linksTo(href, periods) : chart.hrefs,
      series: series.map((one) => (one.href ? { ...one, hrefs: linksTo(one.href, periods) } : one)),
    };
  }

  return <SeriesFigure {...chart} series={series} marks={markNames} chartOf={chartOf} />;
}
