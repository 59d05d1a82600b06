import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { EMPHASIS, Section } from "@/components/section";
import { Segmented } from "@/components/segmented";
import { DataTable } from "@/components/table/data-table";
import { sortRows, type TableView } from "@/components/table/table-view";
import { UnrecordedNotice } from "@/components/unrecorded-notice";
import { GROUPINGS, type Grouping, getAgentGroups, groupKey } from "@/lib/features/agents/queries/types";
import type { Page } from "@/lib/server/page";
import { sumBy } from "@/lib/util/collections";
import { FIGURES, type TypeSort, useTypeColumns } from "./type-columns";

interface TypesSectionProps {
  page: Page;
  by: Grouping;
  view: TableView<TypeSort>;
}

export function TypesSection({ page, by, view }: TypesSectionProps): ReactNode {
  const t = useTranslations("agents.types");
  const { db, filter, unit, format } = page;
  const columns = useTypeColumns(page, by);
  const groups = getAgentGroups(db, filter, unit, by);
  const [top] = groups;
  const answer =
    top?.share == null
      ? t("unpriced")
      : t.rich("answer", {
          ...EMPHASIS,
          unit,
          all: format.percent(sumBy(groups, ({ share }) => share ?? 0)),
          name:
            [top.agent && format.agent(top.agent), top.phase && format.shared(top.phase), top.model, top.effort]
              .filter(Boolean)
              .join(" · ") || t("unstated"),
          share: format.percent(top.share),
          launches: top.launches,
        });
  const controls = (
    <Segmented
      label={t("groupBy")}
      options={GROUPINGS}
      current={by}
      labelOf={(option) => t(`by.${option}`)}
      hrefOf={(option) => page.href({ by: option })}
    />
  );
  const title = t("title");
  const rows = sortRows(groups, view, (group, sort) => FIGURES[sort](group));
  return (
    <Section
      id="types"
      {...{ title, answer, controls }}
      basis="measured"
      csv={page.csvHref("agents", { by, unit })}
      note={t("note")}
    >
      <DataTable label={title} {...{ columns, rows, view }} rowKey={groupKey} />
      {(by === "effort" || by === "all") && <UnrecordedNotice page={page} topic="effort" />}
    </Section>
  );
}
