import type { Db } from "@/db/connection";
import { reportNamed } from "@/lib/features/reports";
import { getSpan } from "@/lib/query/calendar";
import { CRITERIA, everything, type Filter, parseFilter } from "@/lib/query/filter";
import { getFilterChoices, MOST_CHOICES } from "@/lib/query/names/filter-choices";
import { withProjectNames } from "@/lib/query/names/project-names";
import { UserError } from "@/lib/util/errors";
import { today } from "@/lib/util/zones";
import { type Archive, runReport } from "../run-report";
import { type Options, paramsFor } from "./catalogue";
import { excerptOf, type RowChoice } from "./excerpt";
import { PERIODS, type Period } from "./periods";

const NAMES_SUGGESTED = 30;
const REVIEW_ROWS = 60;

const CAUSES = `Report why. The effects add up to spent - usual, the average of the weeks before. value is this week's figure, reference the usual one.
requests: how many a person typed. size: the tokens in each. models: the mix of models. misses: cache misses. scripted: scripts and schedules. unasked: work that no request started. prices: the rates paid.`;
const REVIEW =
  "Report review: the week's figures, days, movers, dearest requests, and what to do. Movers overlap. An action's value is what it would save in 30 days, alone, and is not measured.";

/** Nothing would match a mistyped name, and the agent would report that nothing was spent. */
function checkNames(db: Db, filter: Filter): void {
  // A job also goes by its id.
  for (const criterion of CRITERIA.filter((one) => one !== "job" && filter[one].length > 0)) {
    const names = getFilterChoices(db, everything(filter.zone))[criterion];
    const unknown = filter[criterion].find((name) => !names.includes(name));
    if (unknown === undefined || names.length >= MOST_CHOICES) continue;
    const alike = names.filter((name) => name.toLowerCase().includes(unknown.toLowerCase()));
    const known = [...new Set([...alike, ...names])].slice(0, NAMES_SUGGESTED);
    const more = names.length > known.length ? ", and more" : "";
    throw new UserError(
      `No ${criterion} is named "${unknown}". The archive has: ${known.join(", ") || "none"}${more}.`,
    );
  }
}

function excerptOfReport(archive: Archive, name: string, options: Options, choice: RowChoice): string {
  const params = paramsFor(name, options);
  checkNames(archive.db, withProjectNames(archive.db, parseFilter(params, archive.zone)));
  return runReport(reportNamed(name), params, archive, (table) => excerptOf(table, choice));
}

function situationOf({ db, zone }: Archive): string {
  const span = getSpan(db, everything(zone));
  const held = span ? `has calls from ${span.first} to ${span.last}` : "is empty";
  return `Today is ${today(zone)} (${zone}). Weeks start on Monday. The archive ${held}. Costs are list prices in US dollars.`;
}

function withPeriod(name: string, options: Options, period: Period | undefined, zone: string): Options {
  const days = period && PERIODS[period](today(zone));
  if (!reportNamed(name).params?.week) return { ...days, ...options };
  if (!options.from && !options.to && (!period || period.endsWith("_week"))) return { week: days?.from, ...options };
  throw new UserError(`${name} is about one week: give the period this_week or last_week, or the option week.`);
}

export function answerReport(
  archive: Archive,
  { name, period, options, ...choice }: { name: string; period?: Period; options?: Options } & RowChoice,
): string {
  const asked = withPeriod(name, options ?? {}, period, archive.zone);
  const days = asked.from || asked.to ? `Days: ${asked.from ?? "the first"} to ${asked.to ?? "the last"}.` : [];
  return [situationOf(archive), days, excerptOfReport(archive, name, asked, choice)].flat().join("\n");
}

export function explainWeek(
  archive: Archive,
  { week = "last_week", project }: { week?: string; project?: string },
): string {
  const day = week === "this_week" || week === "last_week" ? PERIODS[week](today(archive.zone)).from : week;
  const options = { week: day, project };
  const excerpt = (name: string): string => excerptOfReport(archive, name, options, { limit: REVIEW_ROWS });
  return [situationOf(archive), CAUSES, excerpt("why"), REVIEW, excerpt("review")].join("\n");
}
