import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { EMPHASIS, Section } from "@/components/section";
import { MAX_LINES } from "@/lib/features/context/queries/item-source";
import { type Ranked, sumLoaded } from "@/lib/features/context/queries/ranking";
import { NumberForm } from "../number-form";
import { RankingTable, type RankingView } from "../ranking-table";
import type { Tab } from "../tab";
import { useCharge } from "../use-charge";

interface WastefulReadsProps {
  tab: Tab;
  by: "whole" | "repeat";
  rows: Ranked[];
  lines: number;
  view: RankingView;
}

export function WastefulReads({ tab, by, rows, lines, view }: WastefulReadsProps): ReactNode {
  const t = useTranslations("context");
  const charge = useCharge(tab);
  const { page } = tab;
  // Whole reads stay, since a lower threshold may find some.
  if (rows.length === 0 && by === "repeat") return null;
  const sum = sumLoaded(rows);
  const figures = { times: sum.times, items: rows.length, lines, charge: charge.phrase(sum) };
  return (
    <Section
      id={by}
      title={t(`${by}.title`)}
      answer={rows.length > 0 && t.rich(`${by}.answer`, { ...EMPHASIS, ...figures })}
      basis="estimated"
      csv={by === "whole" ? page.csvHref("whole-reads", { lines }) : page.csvHref("repeated-reads")}
      controls={
        by === "whole" && (
          <NumberForm page={page} name="lines" label={t("whole.lines")} value={lines} min={0} max={MAX_LINES} />
        )
      }
      note={`${t(`${by}.note`)} ${t("lifetimeNote")}`}
    >
      <RankingTable {...{ tab, rows, view }} choice={{ by, lines }} />
    </Section>
  );
}
