import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/components/link";
import { EMPHASIS, Section } from "@/components/section";
import { type Column, DataTable, detailColumn, figureColumn } from "@/components/table/data-table";
import { sortRows, type TableView } from "@/components/table/table-view";
import { Explained } from "@/components/term";
import { type FanOut, repeatedWorkOf } from "@/lib/features/agents/analysis/summary";
import { about } from "@/lib/query/format";
import { UNKNOWN } from "@/lib/query/number-formats";
import type { Page } from "@/lib/server/page";
import { sumBy } from "@/lib/util/collections";
import { lastTwoParts } from "@/lib/util/text";

interface RepeatedSectionProps {
  page: Page;
  fanOuts: FanOut[];
  /** The one fan-out that the reader opened. */
  chosen: FanOut | undefined;
  view: TableView<"cost" | "tokens" | "agents">;
}

type Work = ReturnType<typeof repeatedWorkOf>[number];

const FINDINGS = {
  fetched: ["file", "command", "url"],
  batchable: ["tool", "host"],
  questions: ["question"],
} satisfies Record<string, Work["kind"][]>;

export function RepeatedSection({ page, fanOuts, chosen, view }: RepeatedSectionProps): ReactNode {
  const t = useTranslations("agents.repeated");
  const common = useTranslations("common");
  const { format, unit } = page;
  const work = repeatedWorkOf(chosen ? [chosen] : fanOuts);
  const columns: Column<Work>[] = [
    {
      key: "kind",
      header: t("columns.kind"),
      cell: ({ kind }) => (
        <span className="whitespace-nowrap">
          <Explained explanation={t(`advice.${kind}`)}>{t(`kinds.${kind}`)}</Explained>
        </span>
      ),
    },
    {
      key: "target",
      header: t("columns.target"),
      wide: true,
      cell: ({ kind, target }) => {
        if (target === null) return t("others");
        const shown = page.format.shared(target);
        return <span title={shown}>{kind === "file" ? lastTwoParts(shown) : shown || common("untitled")}</span>;
      },
      href: ({ fanOut, repeatedBy }) => page.sessionHref(fanOut.first.session, { run: repeatedBy }),
    },
    detailColumn("started", t("columns.started"), ({ fanOut }) => format.moment(fanOut.first.at)),
    detailColumn("agents", t("columns.agents"), ({ agents, target, fanOut }) =>
      target === null ? UNKNOWN : t("of", { agents, all: fanOut.members.length }),
    ),
    detailColumn("tokens", t("columns.tokens"), ({ tokens }) => about(format.tokens(tokens))),
    figureColumn("cost", t("columns.cost"), ({ cost }) => about(format.cost(cost))),
  ];

  function finding(name: keyof typeof FINDINGS): ReactNode {
    const found = work.filter(({ kind }) => FINDINGS[name].some((wanted) => wanted === kind));
    if (found.length === 0) return null;
    const cost = found.some((one) => one.cost !== null) ? sumBy(found, (one) => one.cost ?? 0) : null;
    const tokens = sumBy(found, (one) => one.tokens);
    const amount = about(cost === null ? format.named("billable", tokens) : format.cost(cost));
    return <>{t.rich(name, { ...EMPHASIS, amount, count: found.length })} </>;
  }

  const answer = (
    <>
      {work.length === 0 && t("none")}
      {finding("fetched")}
      {finding("batchable")}
      {finding("questions")}
    </>
  );
  const controls = chosen && (
    <Link href={page.href({ "fan-out": null })} scroll={false} className="button">
      {t("showAll", { moment: format.moment(chosen.first.at) })}
    </Link>
  );
  const title = t("title");
  const rows = sortRows(work, view, (one, sort) => one[sort]);
  return (
    <Section
      id="repeated"
      {...{ title, answer, controls }}
      basis="estimated"
      csv={page.csvHref("repeated-work", { unit, "fan-out": chosen?.id ?? null })}
      note={t("note")}
    >
      {work.length > 0 && <DataTable label={title} {...{ columns, rows, view }} />}
    </Section>
  );
}
