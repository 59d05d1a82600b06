import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { EMPHASIS, Section } from "@/components/section";
import { type Column, DataTable, detailColumn, figureColumn } from "@/components/table/data-table";
import { Explained } from "@/components/term";
import type { Comparison } from "@/lib/features/changes/analysis/compare";
import { compareRates, type Success, successOf } from "@/lib/features/changes/analysis/success";
import type { PickedSession } from "@/lib/features/changes/queries/picked-sessions";
import type { Pair } from "@/lib/features/changes/study";
import { UNKNOWN } from "@/lib/query/number-formats";
import type { StudyView } from "../view";

type Row = Success & { name: string; median: number | undefined };

interface SuccessSectionProps {
  view: StudyView;
  sets: Pair<PickedSession[]>;
  bySession: Comparison;
}

export function SuccessSection({ view, sets, bySession: { before, after } }: SuccessSectionProps): ReactNode {
  const t = useTranslations("changes.sets.success");
  const kit = useTranslations("kit");
  const { format, unit } = view.page;
  const a: Row = { ...successOf(sets[0]), name: view.sideNames[0], median: before?.median };
  const b: Row = { ...successOf(sets[1]), name: view.sideNames[1], median: after?.median };
  if (a.marked + b.marked === 0) return null;

  function answer(): ReactNode {
    if (!a.rate || !b.rate) return t("oneSide", { set: a.rate ? "B" : "A" });
    const { verdict, low, high } = compareRates(a.rate, b.rate);
    const [first, second] = [a.costPerSuccess, b.costPerSuccess];
    const counts = { passedA: a.passed, markedA: a.marked, passedB: b.passed, markedB: b.marked };
    const points = { low: Math.round(100 * Math.abs(low)), high: Math.round(100 * Math.abs(high)) };
    const costs = first &&
      second && { costA: format.cost(first), costB: format.cost(second), change: format.change(second / first - 1) };
    return (
      <>
        {t.rich("counts", { ...EMPHASIS, ...counts })} {t.rich(verdict, { ...EMPHASIS, ...points })}{" "}
        {costs ? t.rich("costs", { ...EMPHASIS, ...costs }) : null}
      </>
    );
  }

  const withDetail = (figure: string, detail: string | null): ReactNode => (
    <>
      {figure}
      {detail && <span className="block text-xs text-muted">{detail}</span>}
    </>
  );
  const columns: Column<Row>[] = [
    { key: "name", header: t("set"), cell: (row) => <span className="wrap-anywhere">{row.name}</span> },
    detailColumn("median", t("median", { unit: kit(`units.${unit}.label`) }), (row) => format.value(unit, row.median)),
    detailColumn("passed", t("passed"), ({ passed, marked, sessions }) =>
      withDetail(t("of", { passed, marked }), sessions > marked ? t("unmarked", { count: sessions - marked }) : null),
    ),
    figureColumn("rate", <Explained explanation={t("rateHelp")}>{t("rate")}</Explained>, ({ rate }) =>
      rate
        ? withDetail(
            format.percent(rate.value),
            t("range", { low: format.percent(rate.low), high: format.percent(rate.high) }),
          )
        : UNKNOWN,
    ),
    figureColumn("cost", <Explained explanation={t("costHelp")}>{t("cost")}</Explained>, (row) =>
      format.cost(row.costPerSuccess),
    ),
  ];
  return (
    <Section id="success" title={t("title")} answer={answer()} csv={view.csvHref("success")} note={t("note")}>
      <DataTable label={t("title")} columns={columns} rows={[a, b]} rowKey={(row) => row.name} />
    </Section>
  );
}
