import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Disclosure } from "@/components/disclosure";
import { EMPHASIS, Section } from "@/components/section";
import { FEWEST_RUNS } from "@/lib/analysis/fewest-runs";
import { FEWEST_DAYS, type RankedAction, type Ranking } from "@/lib/features/savings/ranked-actions";
import type { SavingUnit } from "@/lib/features/savings/simulate";
import { cutsInto } from "@/lib/query/filter";
import { inWorker } from "@/lib/server/in-worker";
import type { Page } from "@/lib/server/page";
import { ActionItem } from "./action-item";

const SHOWN_FIRST = 3;

export async function RankingSection({ page, unit }: { page: Page; unit: SavingUnit }): Promise<ReactNode> {
  const ranking = await inWorker("actions", page.filter, page.settings, unit);
  return (
    <>
      <Actions page={page} ranking={ranking} />
      <TradeOffs page={page} ranking={ranking} />
    </>
  );
}

function TradeOffs({ page, ranking: { tradeOffs, period } }: { page: Page; ranking: Ranking }): ReactNode {
  const t = useTranslations("savings.tradeOff");
  if (tradeOffs.length === 0 || !period) return null;
  return (
    <Section id="trade-off" title={t("title")} answer={t("answer")} basis="simulated">
      <ul className="flex flex-col">
        {tradeOffs.map((action) => (
          <ActionItem key={action.client.name} {...{ page, action, period }} />
        ))}
      </ul>
    </Section>
  );
}

function Actions({ page, ranking }: { page: Page; ranking: Ranking }): ReactNode {
  const { filter, format } = page;
  const { actions, period, unit, unpricedCalls, hasTooLittle } = ranking;
  const t = useTranslations("savings");
  const unpriced = unit === "cost" && unpricedCalls > 0 ? t("unpriced", { count: unpricedCalls }) : "";
  const [first] = actions;
  if (!first || !period) {
    const answer = hasTooLittle
      ? t("ranking.tooLittle", { days: FEWEST_DAYS, runs: FEWEST_RUNS })
      : t(unpriced ? "ranking.noneUnpriced" : "ranking.none");
    return <Section id="actions" title={t("ranking.title")} answer={answer} note={unpriced} />;
  }

  const isNarrowed = cutsInto("account", filter);
  const list = (start: number, shown: RankedAction[]): ReactNode => (
    <ol start={start} className="flex flex-col">
      {shown.map((action, index) => (
        <ActionItem
          key={[action.client.name, action.snippet.en, action.values.agent].join()}
          {...{ page, action, period }}
          rank={start + index}
        />
      ))}
    </ol>
  );
  const answer = t.rich("ranking.answer", {
    ...EMPHASIS,
    estimated: String(first.replay === null),
    amount: format.named(unit, first.monthlySaving),
    share: format.percent(first.share),
    dates: format.dates(period.from, period.to),
  });
  return (
    <Section
      id="actions"
      title={t("ranking.title")}
      answer={answer}
      basis="simulated"
      csv={page.csvHref("actions", { unit })}
      note={[t("ranking.note"), isNarrowed && t("ranking.narrowed"), unpriced].filter(Boolean).join(" ")}
    >
      {list(1, actions.slice(0, SHOWN_FIRST))}
      {actions.length > SHOWN_FIRST && (
        <Disclosure summary={t("ranking.more", { count: actions.length - SHOWN_FIRST })}>
          {list(SHOWN_FIRST + 1, actions.slice(SHOWN_FIRST))}
        </Disclosure>
      )}
    </Section>
  );
}

/** About as tall as the ranking, so that the levers do not jump when it arrives. */
export function PendingRanking(): ReactNode {
  const t = useTranslations("savings.ranking");
  return (
    <div role="status" className="card flex h-[54rem] flex-col gap-1 p-4 sm:p-6">
      <p className="text-base font-semibold tracking-tight">{t("title")}</p>
      <p className="text-[15px] text-muted">{t("loading")}</p>
    </div>
  );
}
