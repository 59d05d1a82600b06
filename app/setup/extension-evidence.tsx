import { useTranslations } from "next-intl";
import { type ReactNode, use } from "react";
import { EmptyState } from "@/components/empty-state";
import { EMPHASIS, Section } from "@/components/section";
import { detailColumn, figureColumn } from "@/components/table/data-table";
import { sumBills } from "@/lib/analysis/ledger/charges";
import type { UsableKind } from "@/lib/features/setup/analysis/uses";
import type { UseRow } from "@/lib/features/setup/queries/uses";
import { inWorker } from "@/lib/server/in-worker";
import { sumBy } from "@/lib/util/collections";
import { BodyDrift } from "./body-drift";
import { Carriers } from "./carriers";
import { EventTable } from "./event-table";
import { ExtensionTable } from "./extension-table";
import { useFigures } from "./use-figures";
import { SECTION_OF_KIND, type SetupSectionProps } from "./view";

export function ExtensionEvidence({
  page,
  view,
  kind,
  name,
}: SetupSectionProps & { kind: UsableKind; name: string }): ReactNode {
  const t = useTranslations("setup.evidence");
  const figures = useFigures(page);
  const { filter, format } = page;
  const projects = use(inWorker("extensions", filter, kind, { perProject: true, name }));
  const uses = use(inWorker("uses", filter, { kind, name }));
  const answer = t.rich("answer", {
    ...EMPHASIS,
    uses: sumBy(projects, (row) => row.uses),
    typed: sumBy(projects, (row) => row.typedUses),
    projects: projects.length,
    amount: figures.phrase(sumBills(projects)),
  });
  const title = t("title", { name });
  return (
    <>
      {projects.length === 0 ? (
        <EmptyState title={t("missing", { name })} />
      ) : (
        <Section
          id="projects"
          title={title}
          answer={answer}
          basis="estimated"
          csv={page.csvHref(`${SECTION_OF_KIND[kind]}-by-project`, { name })}
        >
          <ExtensionTable page={page} view={view} kind={kind} label={title} rows={projects} byProject />
        </Section>
      )}
      {kind === "skill" && <BodyDrift page={page} name={name} uses={uses} />}
      {uses.length > 0 && (
        <Section id="uses" title={t("usesTitle")} basis="estimated" csv={page.csvHref("uses", { kind, name })}>
          <EventTable<UseRow>
            page={page}
            view={view.events}
            label={t("usesTitle")}
            rows={uses}
            amountOf={figures.amountOf}
            columns={[
              kind === "skill"
                ? { key: "trigger", header: t("trigger"), secondary: true, cell: (use) => t(`triggers.${use.trigger}`) }
                : figureColumn("count", t("calls"), (use) => format.count(use.count)),
              detailColumn("tokens", t("tokens"), (use) => figures.tokens(use.tokens)),
              figures.amountColumn(t("lifetime")),
            ]}
          />
        </Section>
      )}
      <Carriers page={page} view={view} kind={kind} name={name} />
    </>
  );
}
