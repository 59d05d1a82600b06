import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { EMPHASIS, Section } from "@/components/section";
import { Segmented } from "@/components/segmented";
import { Term } from "@/components/term";
import { amplificationOf } from "@/lib/analysis/ledger/context-items";
import { type Grouping, RANKINGS, type RankingChoice } from "@/lib/features/context/queries/item-source";
import { type Ranked, sumLoaded } from "@/lib/features/context/queries/ranking";
import { maxBy } from "@/lib/util/collections";
import { RankingTable, type RankingView } from "./ranking-table";
import type { Tab } from "./tab";
import { useCharge } from "./use-charge";
import { useItemNames } from "./use-item-names";

interface RankingSectionProps {
  tab: Tab;
  choice: RankingChoice;
  rows: Ranked[];
  view: RankingView;
}

export function RankingSection(props: RankingSectionProps): ReactNode {
  const {
    tab,
    choice: { by },
    rows,
  } = props;
  const t = useTranslations("context");
  const charge = useCharge(tab);
  const nameOf = useItemNames(tab.page.db);
  const { format, href, csvHref } = tab.page;
  const top = maxBy(rows, charge.of);
  const answer =
    top &&
    t.rich("ranking.answer", {
      ...EMPHASIS,
      term: (words) => <Term name="amplification">{words}</Term>,
      by,
      amplification: format.times(amplificationOf(sumLoaded(rows))),
      name: nameOf(by, top.name),
      times: top.times,
      charge: charge.phrase(top),
    });
  const controls = (
    <Segmented<Grouping>
      label={t("ranking.by")}
      options={RANKINGS}
      current={by}
      labelOf={(option) => t(`groupings.${option}`)}
      hrefOf={(option) => href({ by: option })}
    />
  );
  return (
    <Section
      id="rereads"
      title={t("ranking.title")}
      {...{ answer, controls }}
      basis="estimated"
      csv={csvHref("rereads", { by })}
      note={`${t("lifetimeNote")} ${t("ranking.note")}`}
    >
      <RankingTable {...props} />
    </Section>
  );
}
