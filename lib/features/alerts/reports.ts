import { fields, instant, type Report, type Reports, tableOf } from "@/lib/query/report";
import { describeAlert } from "./describe";
import { getAlertsWithin } from "./queries";
import { raiseAlerts } from "./raise";
import { alertWording } from "./wording";

const alerts: Report = ({ db, filter, settings }) => {
  const wording = alertWording(settings.language ?? "en", filter.zone, settings.currency);
  const now = Date.now();
  return tableOf(getAlertsWithin(db, filter), {
    kind: (row) => row.kind,
    since: instant((row) => row.since),
    open: (row) => row.openUntil > now,
    closed: instant((row) => (row.openUntil > now ? null : row.openUntil)),
    ...fields("session", "turn"),
    text: (row) => describeAlert(row, wording).text,
  });
};

export const REPORTS = {
  alerts: {
    run: alerts,
    description: "Each alert that was raised, and whether it is still open",
    refresh: ({ db, filter, settings }) => raiseAlerts(db, { settings, zone: filter.zone, now: Date.now() }),
  },
} satisfies Reports;
