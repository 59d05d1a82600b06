import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ShareBars } from "@/components/charts/share-bars";
import { EMPHASIS, Section } from "@/components/section";
import { type KindCharge, sumCharges } from "@/lib/analysis/ledger/kinds";
import { inputByReach, type Reach } from "@/lib/features/context/analysis/reach";
import { about } from "@/lib/query/format";
import { type Color, KIND_COLORS } from "@/lib/server/colors";
import type { Tab } from "./tab";
import { useVolumeAndPrice } from "./volume-and-price";

const COLORS: Record<Reach, Color> = {
  hook: KIND_COLORS.tool_result,
  configuration: KIND_COLORS.prefix,
  neither: "sand",
};

export function ReachSection({ tab, kinds }: { tab: Tab; kinds: KindCharge[] }): ReactNode {
  const t = useTranslations("context.reach");
  const { format, csvHref } = tab.page;
  const rows = inputByReach(kinds);
  const input = sumCharges(rows).raw;
  const shares = Object.fromEntries(rows.map(({ reach, raw }) => [reach, about(format.percent(raw / input))]));
  const answer = t.rich("answer", { ...EMPHASIS, ...(shares as Record<Reach, string>) });
  const parts = rows.map(({ reach }) => ({ label: t(`parts.${reach}`), color: COLORS[reach] }));
  return (
    <Section id="reach" title={t("title")} answer={answer} basis="estimated" csv={csvHref("reach")} note={t("note")}>
      <ShareBars label={t("chart")} parts={parts} bars={useVolumeAndPrice(tab, rows)} estimated />
    </Section>
  );
}
