import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { plotted, type Series } from "@/components/charts/series";
import { SeriesChart } from "@/components/charts/series-chart";
import { Link } from "@/components/link";
import { EMPHASIS, Section } from "@/components/section";
import { Explained } from "@/components/term";
import { amountIn } from "@/lib/facts/usage";
import { FEWEST_USUAL_DAYS, getToday, type Today } from "@/lib/features/now/today";
import { NO_DIMENSIONS } from "@/lib/query/links";
import type { Page } from "@/lib/server/page";

/** Before a usual day has reached this share of its total, a ratio to it says little. */
const STARTED_SHARE = 0.05;

export function TodayCard({ page, now }: { page: Page; now: number }): ReactNode {
  const t = useTranslations("now.today");
  const today = getToday(page.db, page.filter.zone, now);
  const { day, usage, usual } = today;
  const hasChart = usual !== null || usage.calls > 0;
  const onlyToday = { ...NO_DIMENSIONS, range: null, from: day, to: day, unit: "cost" };
  return (
    <Section
      id="today"
      title={t("title")}
      basis="measured"
      csv={hasChart ? page.csvHref("daily", { ...onlyToday, from: today.firstDay }) : undefined}
    >
      <div className="@container -mt-2">
        <div className="grid gap-x-10 gap-y-3 @3xl:grid-cols-[19rem_1fr]">
          <div className="flex flex-col gap-1.5">
            <p className="flex flex-wrap items-baseline gap-x-3 gap-y-1">
              <Link
                href={page.hrefTo("/sessions", { ...onlyToday, sort: "amount" })}
                data-stat="today"
                className="text-4xl font-semibold tracking-tight tabular-nums hover:text-accent"
              >
                {page.format.usage("cost", usage)}
              </Link>
              <Ratio page={page} today={today} />
            </p>
            <p className="leading-relaxed text-pretty text-soft">
              {usual ? <Usual page={page} today={today} usual={usual} /> : t("tooEarly", { days: FEWEST_USUAL_DAYS })}
            </p>
          </div>
          {hasChart && (
            <div className="min-w-0 max-sm:hidden">
              <RunningTotals page={page} today={today} />
            </div>
          )}
        </div>
      </div>
    </Section>
  );
}

interface TodayProps {
  page: Page;
  today: Today;
}

function Ratio({ page, today: { unit, usage, usual } }: TodayProps): ReactNode {
  const t = useTranslations("now.today");
  const spent = amountIn(unit, usage);
  if (!usual?.whole || spent === 0) return null;
  const isMidDay = usual.byNow >= usual.whole * STARTED_SHARE && Math.max(usual.byNow, spent) < usual.whole;
  const [key, base] = isMidDay ? (["ofHour", usual.byNow] as const) : (["ofDay", usual.whole] as const);
  const ratio = spent / base;
  return (
    <span className={`text-[13px] font-medium ${ratio >= 2 ? "text-warn" : "text-muted"}`}>
      {ratio > 1
        ? t(`${key}.times`, { times: page.format.times(ratio) })
        : t(`${key}.share`, { share: page.format.percent(ratio) })}
    </span>
  );
}

function Usual({ page, today, usual }: TodayProps & { usual: NonNullable<Today["usual"]> }): ReactNode {
  const t = useTranslations("now.today");
  const { unit, usage, isLowerBound } = today;
  const write = (value: number): string => page.format.value(unit, value);
  const explain = (chunks: ReactNode): ReactNode => (
    <Explained explanation={t("usual.explained", { days: usual.days })}>{chunks}</Explained>
  );
  const figures = { today: write(amountIn(unit, usage)), whole: write(usual.whole) };
  return (
    <>
      {t.rich(`usual.${isLowerBound ? "atLeast" : unit}`, { usual: explain, ...figures, ...EMPHASIS })}{" "}
      {usual.byNow < usual.whole && t.rich("usual.byNow", { byNow: write(usual.byNow), ...EMPHASIS })}{" "}
      {isLowerBound && t("usual.pricedOnly")}
    </>
  );
}

function RunningTotals({ page, today: { hours, unit, usual } }: TodayProps): ReactNode {
  const t = useTranslations("now.today.chart");
  const line = (key: "today" | "usual"): Pick<Series, "label" | "values"> => ({
    label: t(key),
    values: hours.map((hour) => plotted(hour[key])),
  });
  const usualDay: Series[] = usual ? [{ ...line("usual"), color: "grey", shape: "area" }] : [];
  return (
    <SeriesChart
      label={t("label")}
      axisLabel={t("axis")}
      ticks={hours.map(({ at }) => page.format.time(at))}
      series={[...usualDay, { ...line("today"), color: "blue", strong: true }]}
      measure={unit}
      height={120}
    />
  );
}
