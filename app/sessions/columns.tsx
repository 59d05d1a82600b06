import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/components/link";
import { SessionStatus } from "@/components/session-status";
import type { Column } from "@/components/table/data-table";
import { useAmount } from "@/components/use-amount";
import { amountIn } from "@/lib/facts/usage";
import type { FoundSession } from "@/lib/features/sessions/session-search";
import { splitsRequests } from "@/lib/query/request-scope";
import type { Page } from "@/lib/server/page";
import { getUnderWay } from "@/lib/server/under-way";

export function useSessionColumns(
  { db, filter, format, unit, sessionHref }: Page,
  isPicking: boolean,
): Column<FoundSession>[] {
  const t = useTranslations();
  const amount = useAmount();
  const titleOf = (row: FoundSession): string => row.title || t("common.untitled");
  const hrefOf = (row: FoundSession, turn?: number): string => sessionHref(row.id, { turn: turn ?? null });
  const underWay = new Map(getUnderWay(db).map((live) => [live.session, live]));
  const statusOf = ({ id }: FoundSession): ReactNode => {
    const live = underWay.get(id);
    return (
      live && (
        <Link href="/now" className="block w-fit text-xs leading-6">
          <SessionStatus session={live} />
        </Link>
      )
    );
  };
  const count = (key: string, header: string, of: (row: FoundSession) => number): Column<FoundSession> => ({
    key,
    header,
    numeric: true,
    secondary: true,
    cell: (row) => format.count(of(row)),
  });
  const pick = (set: "a" | "b"): Column<FoundSession> => ({
    key: set,
    header: set.toUpperCase(),
    cell: (row) => (
      <input
        type="checkbox"
        name={set}
        value={row.id}
        className="size-4 align-middle"
        aria-label={t("sessions.list.pick", { set: set.toUpperCase(), title: titleOf(row) })}
      />
    ),
  });
  const requests: Column<FoundSession> = {
    ...count("requests", t("glossary.request.label"), (row) => row.requests),
    cell: ({ requests, scriptedRequests }) =>
      scriptedRequests > 0 ? t("sessions.list.withScripted", { requests, scriptedRequests }) : format.count(requests),
  };
  const cost: Column<FoundSession> = {
    key: "cost",
    header: t("kit.units.cost.label"),
    numeric: true,
    secondary: true,
    cell: (row) => amount("cost", row),
  };

  return [
    ...(isPicking ? [pick("a"), pick("b")] : []),
    {
      key: "title",
      header: t("sessions.list.session"),
      wide: true,
      cell: (row) => (
        <>
          <Link href={hrefOf(row)} className="font-medium">
            {titleOf(row)}
          </Link>
          {statusOf(row)}
          {row.match && (
            <Link href={hrefOf(row, row.match.turn)} className="mt-1 block truncate text-xs leading-6 text-muted">
              {row.match.excerpt}
            </Link>
          )}
        </>
      ),
    },
    { key: "project", header: t("kit.dimensions.project"), secondary: true, cell: (row) => row.project },
    {
      key: "started",
      header: t("sessions.started"),
      numeric: true,
      secondary: true,
      cell: (row) => format.moment(row.startedAt),
    },
    // A request is counted where it was made, so an agent or a model that it only set to work would read 0.
    ...(splitsRequests(filter) ? [] : [requests]),
    count("launches", t("glossary.launch.label"), (row) => row.launches),
    count("calls", t("glossary.call.label"), (row) => row.calls),
    ...(unit === "cost" ? [] : [cost]),
    {
      key: "amount",
      header: t(`kit.units.${unit}.label`),
      numeric: true,
      cell: (row) => amount(unit, row),
      bar: (row) => amountIn(unit, row),
    },
  ];
}
