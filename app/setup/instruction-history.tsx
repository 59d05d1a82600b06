import { useTranslations } from "next-intl";
import { type ReactNode, use } from "react";
import type { TimeSeries } from "@/components/charts/series";
import { EMPHASIS, Section } from "@/components/section";
import { TrendChart } from "@/components/trend-chart";
import type { Carried } from "@/lib/features/setup/queries/carried";
import { weekAxis } from "@/lib/server/axes";
import { colorAmong } from "@/lib/server/colors";
import { inWorker } from "@/lib/server/in-worker";
import type { Page } from "@/lib/server/page";
import { pathShortener } from "./short-paths";
import { useFigures } from "./use-figures";
import { partHref } from "./view";

const CHARTED = 5;

/** `files` come costliest first. */
export function InstructionHistory({ page, files }: { page: Page; files: Carried[] }): ReactNode {
  const t = useTranslations("setup.history");
  const figures = useFigures(page);
  const { filter, format, settings } = page;
  const charted = files.slice(0, CHARTED);
  const names = charted.map(({ name }) => name);
  const shorten = pathShortener(
    page.format,
    files.map(({ name }) => name),
  );
  const weekly = use(inWorker("weeklyInstructions", filter, charted));
  const weeks = weekAxis(page).days;

  const series = names.map((name): TimeSeries => {
    const points = weeks.map((week) => weekly.find((file) => file.name === name && file.group === week));
    return {
      label: shorten(name),
      color: colorAmong(names, name),
      values: points.map((file) => file?.lines ?? null),
      notes: points.map((file) =>
        file ? t("point", { tokens: figures.tokens(file.tokens), amount: figures.amount(file) }) : null,
      ),
      href: partHref(page, "instructions", { name }),
    };
  });
  const versions = weekly.filter(({ name }) => name === names[0]);
  const [first, last] = [versions[0], versions.at(-1)];
  const answer =
    first &&
    last &&
    t.rich(first.lines === last.lines ? "steady" : "answer", {
      ...EMPHASIS,
      file: shorten(last.name),
      first: first.lines,
      since: format.date(first.group),
      last: last.lines,
      tokens: figures.tokens(last.tokens),
    });
  return (
    <Section
      id="history"
      title={t("title", { count: files.length })}
      answer={answer}
      csv={page.csvHref("weekly-instructions")}
      note={files.length > CHARTED && t("note", { count: CHARTED })}
    >
      <TrendChart
        label={t("label")}
        grain="week"
        days={weeks}
        measure="count"
        series={series}
        threshold={{ value: settings.instructionLinesCeiling, label: t("ceiling") }}
      />
    </Section>
  );
}
