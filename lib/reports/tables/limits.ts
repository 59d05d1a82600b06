import { type FiveHours, getHoursBefore, getQuarters } from "@/lib/queries/limits/five-hours";
import { getLimitHits, type LimitHit } from "@/lib/queries/limits/hits";
import { getQuotaPeaks } from "@/lib/queries/limits/quotas";
import { instant, type Report, type ReportContext, tableOf, USAGE_COLUMNS } from "../report";

function hitsWithSpend({ db, filter }: ReportContext): (FiveHours & { hit: LimitHit })[] {
  return getLimitHits(db, filter).map((hit) => ({ hit, ...getHoursBefore(db, filter, hit, "billable") }));
}

export const limits: Report = (context) =>
  tableOf(
    hitsWithSpend(context).map((row) => ({ ...row, ...row.total })),
    {
      hit: (row) => instant(row.hit.at),
      client: (row) => row.hit.client,
      notices: (row) => row.hit.notices,
      counted_from: (row) => instant(row.from),
      sessions: (row) => row.sessions.length,
      ...USAGE_COLUMNS,
    },
  );

export const limitSessions: Report = (context) =>
  tableOf(
    hitsWithSpend(context).flatMap(({ hit, sessions }) => sessions.map((session) => ({ hit, ...session }))),
    {
      hit: (row) => instant(row.hit.at),
      client: (row) => row.hit.client,
      session: (row) => row.id,
      title: (row) => row.title,
      project: (row) => row.project,
      source: (row) => row.source,
      ...USAGE_COLUMNS,
    },
  );

export const lastFiveHours: Report = ({ db, filter }) =>
  tableOf(getQuarters(db, filter, Date.now()), { quarter: (row) => instant(row.at), ...USAGE_COLUMNS });

export const quotas: Report = ({ db, filter }) =>
  tableOf(getQuotaPeaks(db, filter), {
    day: (row) => row.day,
    client: (row) => row.client,
    source: (row) => row.source,
    limit: (row) => row.name,
    window_minutes: (row) => row.windowMinutes,
    peak_used_percent: (row) => row.usedPercent,
  });
