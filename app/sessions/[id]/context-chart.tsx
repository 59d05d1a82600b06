import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Series } from "@/components/charts/series";
import { SeriesChart } from "@/components/charts/series-chart";
import { EMPHASIS, Section } from "@/components/section";
import { CONTEXT_KINDS } from "@/lib/analysis/ledger/kinds";
import { about } from "@/lib/query/format";
import { KIND_COLORS } from "@/lib/server/colors";
import { maxBy } from "@/lib/util/collections";
import { ContextItems } from "./context-items";
import type { SessionView } from "./view";

/** An area needs several points to have a width. */
const MIN_POINTS_FOR_AREAS = 30;

export function ContextChart({ view }: { view: SessionView }): ReactNode {
  const t = useTranslations();
  const { page, session, run, step } = view;
  const { format } = page;
  const { samples, contexts, compactedSteps } = run;
  const contextOf = (index: number): number => contexts[index] ?? 0;
  const peak = maxBy(samples, (sample) => contextOf(sample.step));
  const largest = peak && maxBy(peak.kinds.slice(0, CONTEXT_KINDS.length), ({ raw }) => raw);
  if (!peak || !largest) return null;

  const series = CONTEXT_KINDS.map(
    (kind, index): Series => ({
      label: t(`common.kinds.${kind}`),
      color: KIND_COLORS[kind],
      shape: samples.length < MIN_POINTS_FOR_AREAS ? "bar" : "area",
      values: samples.map(({ kinds }) => Math.round(kinds[index]?.raw ?? 0)),
    }),
  ).filter(({ values }) => values.some(Boolean));
  const positionOf = (index: number): number => samples.findLastIndex(({ from }) => from <= index);
  const compacted = new Set(compactedSteps.map(positionOf));
  const marks = [
    ...[...compacted].map((index) => ({ index, label: t("sessions.context.compaction") })),
    ...(step === null
      ? []
      : [{ index: positionOf(step), label: t("sessions.context.picked"), color: "accent" as const }]),
  ];
  const title = t("sessions.context.title");
  const answer = t.rich("sessions.context.answer", {
    ...EMPHASIS,
    calls: contexts.length,
    first: format.tokens(contextOf(0)),
    peak: format.tokens(contextOf(peak.step)),
    kind: t(`common.kinds.${largest.kind}`).toLowerCase(),
    share: about(format.percent(largest.raw / contextOf(peak.step))),
    compactions: compactedSteps.length,
  });
  const runParam = run.isMain ? null : run.id;
  return (
    <Section
      id="context"
      {...{ title, answer }}
      basis="estimated"
      csv={`/api/reports/calls.csv?${new URLSearchParams({ session: session.id, run: String(run.id) })}`}
      note={t("sessions.context.note", { stride: (samples[0]?.to ?? 1) - (samples[0]?.from ?? 0) })}
    >
      <SeriesChart
        label={title}
        axisLabel={t("sessions.calls.call")}
        ticks={samples.map((sample) => format.count(sample.step + 1))}
        titles={samples.map((sample) =>
          t("sessions.context.point", { call: sample.step + 1, size: format.tokens(contextOf(sample.step)) }),
        )}
        hrefs={samples.map((sample) => view.hrefTo({ run: runParam, call: sample.step + 1 }))}
        {...{ series, marks }}
        measure="tokens"
        estimated
      />
      {step !== null && <ContextItems view={view} step={step} />}
    </Section>
  );
}
