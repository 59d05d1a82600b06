import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Disclosure } from "@/components/disclosure";
import { Notice } from "@/components/notice";
import { EMPHASIS, Section } from "@/components/section";
import { DataTable, figureColumn } from "@/components/table/data-table";
import type { TableView } from "@/components/table/table-view";
import { faultText } from "@/i18n/errors";
import { getHealth } from "@/lib/features/sources/health";
import {
  getFailedAnalyses,
  getSkippedLines,
  getUnknownTypes,
  getUnreadablePaths,
  type SkippedLine,
  type UnknownType,
} from "@/lib/features/sources/unread";
import type { Page } from "@/lib/server/page";

interface UnreadProps {
  page: Page;
  skippedPages: TableView;
  unreadablePages: TableView;
}

const pathCell = ({ path }: { path: string }): ReactNode => <span className="wrap-anywhere">{path}</span>;

export function Unread({ page, skippedPages, unreadablePages }: UnreadProps): ReactNode {
  const t = useTranslations("sources.unread");
  const problems = useTranslations("problems");
  const locale = useLocale();
  const { db, format } = page;
  const { skippedLines, silentClients } = getHealth(db);
  const [skipped, unreadable, unknown] = [getSkippedLines(db), getUnreadablePaths(db), getUnknownTypes(db)];
  const counts = { ...EMPHASIS, lines: skippedLines, paths: unreadable.length };
  const failed = getFailedAnalyses(db);
  const otherwise = silentClients.length + failed.length > 0 ? "notCounted" : "allRead";
  const answer = skippedLines + unreadable.length === 0 ? t(otherwise) : t.rich("answer", counts);
  const note = skipped.length < skippedLines && t("firstOnly");
  return (
    <Section id="unread" title={t("title")} {...{ answer, note }}>
      {silentClients.map(({ label, path }) => (
        <Notice key={label} tone="warning">
          {t("silent", { client: label, path })}
        </Notice>
      ))}
      {failed.map(({ session, message, stack, isTooLarge }) => (
        <div key={session} className="flex flex-col gap-2">
          <Notice tone="warning">
            {t("failed", { session })} {isTooLarge ? problems("hugeSession") : t("failedText")}
          </Notice>
          {!isTooLarge && (
            <Disclosure summary={t("failedDetails")}>
              <pre lang="en" className="overflow-x-auto text-xs text-muted">
                {stack ?? message}
              </pre>
            </Disclosure>
          )}
        </div>
      ))}
      {unreadable.length > 0 && (
        <DataTable
          label={t("unreadable")}
          columns={[
            { key: "path", header: t("unreadable"), cell: pathCell },
            {
              key: "reason",
              header: t("reason"),
              cell: ({ reason }) => <span title={reason}>{faultText(locale, reason)}</span>,
            },
          ]}
          rows={unreadable}
          rowKey={(row) => row.path}
          view={unreadablePages}
        />
      )}
      {skipped.length > 0 && (
        <DataTable<SkippedLine>
          label={t("skipped")}
          columns={[
            { key: "path", header: t("skipped"), cell: pathCell },
            figureColumn("line", t("line"), (row) => format.count(row.line)),
            { key: "reason", header: t("reason"), cell: (row) => t(`reasons.${row.reason}`) },
          ]}
          rows={skipped}
          rowKey={(row) => `${row.path}:${row.line}`}
          view={skippedPages}
        />
      )}
      {unknown.length > 0 && (
        <Disclosure summary={t("unknown", { types: unknown.length })}>
          <p className="text-[13px] text-muted">{t("unknownText")}</p>
          <DataTable<UnknownType>
            label={t("type")}
            columns={[
              { key: "type", header: t("type"), wide: true, cell: (row) => row.type },
              { key: "client", header: t("client"), cell: (row) => format.name("client", row.client) },
              figureColumn("lines", t("lines"), (row) => format.count(row.lines)),
            ]}
            rows={unknown}
            rowKey={(row) => `${row.client} ${row.type}`}
          />
        </Disclosure>
      )}
    </Section>
  );
}
