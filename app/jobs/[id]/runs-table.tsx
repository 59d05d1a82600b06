import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ErrorBadge } from "@/components/error-badge";
import { Link } from "@/components/link";
import { EMPHASIS, Section } from "@/components/section";
import { type Column, DataTable, detailColumn, figureColumn } from "@/components/table/data-table";
import { sortRows, type TableView } from "@/components/table/table-view";
import { amountIn, sumUsage } from "@/lib/facts/usage";
import type { JobRun } from "@/lib/features/jobs/queries";
import { UNKNOWN } from "@/lib/query/number-formats";
import { sumBy } from "@/lib/util/collections";
import { countFailed } from "../figures";
import { Missed, Outcome } from "../outcome";
import { type StagePart, useStageParts } from "./use-stage-parts";
import type { JobView, Occasion } from "./view";

export function RunsTable({
  view,
  table,
}: {
  view: JobView;
  table: TableView<"started" | "amount" | "duration">;
}): ReactNode {
  const t = useTranslations();
  const parts = useStageParts(view);
  const { page, runs, occasions } = view;
  const { unit, format } = page;
  const grown = new Map(view.standOuts.map(({ session, grew }) => [session, grew.stage]));

  function stageCell({ stage, bySession }: StagePart, { session }: JobRun): ReactNode {
    const work = bySession.get(session);
    if (!work) return <span className="text-muted">{UNKNOWN}</span>;
    const agent = stage && work.every(({ id }) => id === work[0]?.id) ? work[0]?.id : undefined;
    const hasGrown = grown.has(session) && grown.get(session) === stage;
    return (
      <>
        <Link
          href={page.sessionHref(session, agent ? { run: agent } : { turn: 1 })}
          className={hasGrown ? "font-semibold text-warn" : undefined}
        >
          {format.usage(unit, sumUsage(work))}
        </Link>
        {stage !== null && <ErrorBadge error={work.find(({ error }) => error)?.error ?? null} className="ml-2" />}
      </>
    );
  }

  const columns: Column<Occasion>[] = [
    {
      key: "started",
      header: t("jobs.columns.started"),
      nowrap: true,
      cell: ({ at }) => format.moment(at),
      href: ({ run }) => (run ? page.sessionHref(run.session) : null),
    },
    {
      key: "outcome",
      header: t("jobs.columns.outcome"),
      nowrap: true,
      cell: ({ run, missed }) => {
        if (!run) return <Missed count={missed} />;
        const standsOut = run.outcome === "ok" && grown.has(run.session);
        return standsOut ? (
          <span className="badge text-warn">{t("jobs.outcome.standsOut")}</span>
        ) : (
          <Outcome {...run} />
        );
      },
    },
    detailColumn("duration", t("jobs.columns.duration"), ({ run }) => run && format.duration(run.durationMs)),
    ...(parts.some(({ stage }) => stage !== null) ? parts : []).map(
      (part, index): Column<Occasion> =>
        detailColumn(
          `stage-${index}`,
          <span className="inline-block max-w-32 whitespace-normal">{part.label}</span>,
          ({ run }) => run && stageCell(part, run),
        ),
    ),
    figureColumn("amount", t(`kit.units.${unit}.label`), ({ run }) => run && format.usage(unit, run), {
      bar: ({ run }) => (run ? amountIn(unit, run) : 0),
    }),
  ];
  const rows = sortRows(occasions, table, ({ at, run }, sort) => {
    if (sort === "started") return at;
    return run ? (sort === "amount" ? amountIn(unit, run) : run.durationMs) : null;
  });
  const counts = { runs: runs.length, failed: countFailed(runs), missed: sumBy(occasions, ({ missed }) => missed) };
  const title = t("jobs.runs.title");
  return (
    <Section
      id="runs"
      title={title}
      answer={t.rich("jobs.runs.answer", { ...EMPHASIS, ...counts })}
      basis="measured"
      csv={page.csvHref("job-runs", view.only)}
      note={t("jobs.runs.note")}
    >
      <DataTable label={title} {...{ columns, rows }} rowKey={({ at, run }) => run?.session ?? at} view={table} />
    </Section>
  );
}
