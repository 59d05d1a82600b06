import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/components/link";
import { Section } from "@/components/section";
import { type Column, DataTable, detailColumn, figureColumn } from "@/components/table/data-table";
import { sortRows, type TableView } from "@/components/table/table-view";
import { chosenMisses, type MissChoice, type MissedCall } from "@/lib/features/context/queries/cache-misses";
import type { Tab } from "../tab";
import { useCharge } from "../use-charge";
import { useLocationColumns } from "../use-location-columns";
import { useCauseNames } from "./use-cause-names";

interface MissListProps {
  tab: Tab;
  calls: MissedCall[];
  only: MissChoice;
  view: TableView<"surcharge" | "at" | "pauseMs" | "tokens">;
}

export function MissList({ tab, calls, only, view }: MissListProps): ReactNode {
  const t = useTranslations("context");
  const charge = useCharge(tab);
  const nameOf = useCauseNames();
  const { format, href, csvHref } = tab.page;
  const { cause, reason, pause } = only;
  const misses = [...chosenMisses(calls, only)];
  const rows = sortRows(misses, view, (call, sort) => (sort === "surcharge" ? charge.of(call) : call[sort]));
  const columns: Column<MissedCall>[] = [
    ...useLocationColumns(tab.page),
    { key: "cause", header: t("columns.cause"), secondary: true, cell: nameOf },
    detailColumn("pauseMs", t("columns.pause"), (call) => format.duration(call.pauseMs)),
    detailColumn("tokens", t("columns.missed"), (call) => format.tokens(call.tokens)),
    figureColumn("surcharge", t("columns.surcharge"), (call) => charge.figure(call)),
  ];
  const chosen = [
    ...(cause === "all" ? [] : [nameOf({ cause, reason })]),
    ...(pause === "all" ? [] : [t(`pauses.bands.${pause}`)]),
  ];
  const controls = chosen.length > 0 && (
    <>
      <span className="badge">{chosen.join(" · ")}</span>
      <Link href={href({ cause: null, reason: null, pause: null })} scroll={false} className="button button-quiet">
        {t("misses.all")}
      </Link>
    </>
  );
  return (
    <Section
      id="misses"
      title={t("misses.title")}
      answer={t("misses.answer", { misses: misses.length })}
      controls={controls}
      basis="estimated"
      csv={csvHref("missed-calls", { cause, reason, pause })}
    >
      <DataTable label={t("misses.title")} {...{ columns, rows, view }} />
    </Section>
  );
}
