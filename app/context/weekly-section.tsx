import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { plotted, type TimeSeries } from "@/components/charts/series";
import { TimeChart } from "@/components/charts/time-chart";
import { EMPHASIS, Section } from "@/components/section";
import { type KindCharge, LEDGER_KINDS, sumCharges } from "@/lib/analysis/ledger/kinds";
import { getDaySpend } from "@/lib/query/cache/day-spend";
import { about } from "@/lib/query/format";
import { weekAxis } from "@/lib/server/axes";
import { KIND_COLORS } from "@/lib/server/colors";
import { maxBy, sumBy } from "@/lib/util/collections";
import { type Day, weekOf } from "@/lib/util/days";
import { PATHS, type Tab } from "./tab";

/** Below this share of an average week, a week is too quiet for its parts to mean anything. */
const QUIET_SHARE = 0.1;

export function WeeklySection({ tab: { page, unit }, weeks }: { tab: Tab; weeks: Map<Day, KindCharge[]> }): ReactNode {
  const t = useTranslations("context.weekly");
  const names = useTranslations("common.kinds");
  const axis = weekAxis(page);
  if (axis.days.length < 2) return null;
  const amountOf = (week: Day, index: number): number => weeks.get(week)?.[index]?.[unit] ?? 0;
  const totalOf = (week: Day): number => sumCharges(weeks.get(week) ?? [])[unit];
  const unpriced = unit === "cost" ? getDaySpend(page.db, page.filter).filter((row) => row.unpricedCalls > 0) : [];
  const partlyPriced = new Set(unpriced.map(({ day }) => weekOf(day)));
  const isMinimum = partlyPriced.size > 0 ? axis.days.map((week) => partlyPriced.has(week)) : undefined;
  const hasNoPrice = (week: Day): boolean => partlyPriced.has(week) && totalOf(week) === 0;
  const series = LEDGER_KINDS.map(
    (kind, index): TimeSeries => ({
      label: names(kind),
      color: KIND_COLORS[kind],
      shape: "bar",
      values: axis.days.map((week) => (hasNoPrice(week) ? null : plotted(amountOf(week, index)))),
      isMinimum,
    }),
  ).filter(({ values }) => values.some(Boolean));

  function answer(): ReactNode {
    const active = axis.days.filter((week, index) => !axis.partial[index] && totalOf(week) > 0);
    const whole = active.filter((week) => totalOf(week) >= (QUIET_SHARE * sumBy(active, totalOf)) / active.length);
    const [first, last] = [whole[0], whole.at(-1)];
    if (!first || !last || first === last) return t("tooShort");
    const moves = LEDGER_KINDS.map((kind, index) => {
      return { kind, from: amountOf(first, index) / totalOf(first), to: amountOf(last, index) / totalOf(last) };
    });
    const { kind, from, to } = maxBy(moves, (move) => Math.abs(move.to - move.from)) as (typeof moves)[number];
    const { percent, dayAmong } = page.format;
    const dates = { first: dayAmong(first, axis.days), last: dayAmong(last, axis.days) };
    if (percent(from) === percent(to)) return t("steady", dates);
    return t.rich("answer", {
      ...EMPHASIS,
      ...dates,
      kind: names(kind),
      from: about(percent(from)),
      to: about(percent(to)),
    });
  }

  return (
    <Section id="weekly" title={t("title")} answer={answer()} basis="estimated" csv={page.csvHref("weekly-ledger")}>
      <TimeChart
        {...axis}
        label={t("chart")}
        measure={unit}
        series={series}
        href={page.hrefTo(PATHS.overview)}
        estimated
      />
    </Section>
  );
}
