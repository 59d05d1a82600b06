import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { CsvLink } from "@/components/csv-link";
import { Disclosure } from "@/components/disclosure";
import { type Column, DataTable, figureColumn } from "@/components/table/data-table";
import { useProjectColumn } from "@/components/table/use-name-columns";
import type { Breach } from "@/lib/features/rules/breach";
import { UNKNOWN } from "@/lib/query/number-formats";
import type { Page } from "@/lib/server/page";
import { groupBy } from "@/lib/util/collections";
import { pathShortener } from "../short-paths";
import { useFigures } from "../use-figures";

/** For each rule, since a whole run would always outweigh a read. */
const SHOWN = 5;

export function DearestBreaches({ page, breaches }: { page: Page; breaches: Breach[] }): ReactNode {
  const t = useTranslations("rules.breaches");
  const projectColumn = useProjectColumn(page);
  const nameOf = useTranslations("rules.names");
  const { unit, amount } = useFigures(page);
  const { format } = page;
  const dearestFirst = breaches.toSorted((a, b) => b[unit] - a[unit]);
  const rows = [...groupBy(dearestFirst, ({ rule }) => rule).values()].flatMap((ofRule) => ofRule.slice(0, SHOWN));

  const isRead = ({ rule }: Breach): boolean => rule === "max_read_lines" || rule === "never_read_whole";
  const shorten = pathShortener(
    page.format,
    rows.filter(isRead).map(({ subject }) => subject ?? ""),
  );
  const subjectOf = (breach: Breach): string => {
    const { subject, agent } = breach;
    return subject && isRead(breach) ? shorten(subject) : format.shared(subject ?? format.agent(agent));
  };
  const sizeOf = ({ rule, size }: Breach): string => {
    if (size === null) return UNKNOWN;
    return rule === "context_ceiling" ? t("tokens", { count: format.tokens(size) }) : t("lines", { count: size });
  };
  const columns: Column<Breach>[] = [
    {
      key: "what",
      header: t("what"),
      wide: true,
      cell: subjectOf,
      href: (breach) =>
        page.sessionHref(breach.session, { run: breach.runId, entered: isRead(breach) ? breach.at : null }),
    },
    { ...projectColumn, nowrap: true },
    { key: "rule", header: t("rule"), nowrap: true, secondary: true, cell: ({ rule }) => nameOf(rule) },
    { key: "when", header: t("when"), nowrap: true, secondary: true, cell: ({ at }) => format.moment(at) },
    figureColumn("size", t("size"), sizeOf),
    figureColumn("amount", t("amount"), amount),
  ];
  return (
    <Disclosure summary={t("costliest")}>
      <DataTable label={t("costliest")} columns={columns} rows={rows} />
      <CsvLink href={page.csvHref("breach-list")}>{t("all")}</CsvLink>
    </Disclosure>
  );
}
