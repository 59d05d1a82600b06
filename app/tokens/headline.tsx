import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { linkTo } from "@/components/link";
import { relativeChange, type Stat, Stats } from "@/components/stats";
import { Term } from "@/components/term";
import { type Unit, wholeAmount } from "@/lib/facts/usage";
import type { Measure } from "@/lib/query/number-formats";
import { splitsRequests } from "@/lib/query/request-scope";
import type { Spend } from "@/lib/query/spend";
import { today } from "@/lib/util/zones";
import { cacheShare } from "./figures";
import type { Tab } from "./tab";

/** With nothing before the period, its latest four weeks can still be set against the four before them. */
const [LATEST_WEEKS, WEEKS_TO_COMPARE] = [{ range: "4w", from: null, to: null }, 8];

type Against = Pick<Stat, "change" | "detail">;

/** `children` open the small print under the tiles. */
export function Headline({ tab, children }: { tab: Tab; children: ReactNode }): ReactNode {
  const t = useTranslations("tokens.headline");
  const { page, total, previous } = tab;
  const { format, filter } = page;

  function against(measure: Measure, figureOf: (spend: Spend) => number | null): Against {
    const [before, after] = [previous && figureOf(previous), figureOf(total)];
    if (before === null || after === null) return {};
    const points = Math.round(1000 * (after - before)) / 10 || 0;
    const change =
      measure === "percent"
        ? t("points", { points: `${points > 0 ? "+" : ""}${format.decimal(points)}` })
        : relativeChange(before, after);
    return {
      change,
      detail: <span className="max-sm:hidden">{t("from", { value: format.value(measure, before) })}</span>,
    };
  }

  const spent = (unit: Unit): Stat => ({
    key: unit,
    label: unit === "cost" ? <Term name="cost">{t("cost")}</Term> : <Term name={unit} />,
    value: format.usage(unit, total),
    href: tab.link("/sessions", { unit }),
    ...against(unit, (spend) => wholeAmount(unit, spend)),
  });
  const stats: Stat[] = [
    spent(page.unit === "cost" ? "billable" : page.unit),
    spent("cost"),
    {
      key: "requests",
      label: <Term name={splitsRequests(page.filter) ? "involved" : "request"} />,
      value: format.count(total.requests),
      href: tab.link("/requests"),
      ...against("count", (spend) => spend.requests),
    },
    {
      key: "launches",
      label: <Term name="launch" />,
      value: format.count(total.launches),
      href: tab.link("/runs", { group: "launches" }),
      ...against("count", (spend) => spend.launches),
    },
    {
      key: "cache",
      label: <Term name="cacheShare" />,
      value: format.percent(cacheShare(total)),
      href: "#cache",
      ...against("percent", cacheShare),
    },
  ];
  const hasLaunches = total.launches + (previous?.launches ?? 0) > 0;
  const isUnderWay = filter.to >= today(filter.zone);
  const note = (
    <>
      {children}
      {previous && t("against", { dates: format.dates(previous.from, previous.to), isUnderWay: String(isUnderWay) })}
      {!previous &&
        tab.wholeWeeks.length >= WEEKS_TO_COMPARE &&
        t.rich("nothingBefore", { link: linkTo(page.href(LATEST_WEEKS)) })}
    </>
  );
  return <Stats stats={stats.filter(({ key }) => key !== "launches" || hasLaunches)} note={note} />;
}
