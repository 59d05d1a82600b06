import { amountIn, wholeAmount } from "@/lib/facts/usage";
import { billDescriber } from "@/lib/features/sessions";
import type { RequestRow } from "@/lib/features/tokens";
import { filterParams } from "@/lib/query/filter";
import type { Format } from "@/lib/query/format";
import { hrefWith, sessionPath } from "@/lib/query/links";
import { UNKNOWN } from "@/lib/query/number-formats";
import { splitsRequests } from "@/lib/query/request-scope";
import { printable } from "@/lib/util/text";
import type { Budget } from "./budget";
import type { Figure } from "./figures";
import type { Review } from "./review";
import { MARKED, type Passage, type Wording } from "./wording";

const SHOWN_CHARACTERS = 200;
const TERMS = {
  billable: "billable",
  raw: "raw",
  weighted: "weighted",
  cost: "cost",
  requests: "request",
  scriptedRequests: "scripted",
  launches: "launch",
  calls: "call",
  averageRequest: undefined,
  medianRequest: "median",
  medianLaunch: "median",
} as const;

function weekColumns(t: Wording["t"]): { header: string; numeric: true }[] {
  return (["week", "usual", "change"] as const).map((key) => ({ header: t(`review.figures.${key}`), numeric: true }));
}

export function describeFigures(
  { figures, total, unit, baselineWeeks, filter }: Review,
  { t, format }: Wording,
): Passage {
  const read = (name: Figure["name"], key: "value" | "change"): number | null =>
    figures.find((figure) => figure.name === name)?.[key] ?? null;
  const shown = wholeAmount(unit, total) === null ? "billable" : unit;
  const [amount, requests] = [read(shown, "change"), read("requests", "change")];
  const [average, median] = [read("averageRequest", "value"), read("medianRequest", "value")];
  const sentences = [
    t.markup("review.figures.answer", {
      ...MARKED,
      amount: format.named(shown, amountIn(shown, total)),
      requests: total.requests,
    }),
  ];
  if (amount !== null && requests !== null) {
    sentences.push(
      t("review.figures.against", {
        weeks: baselineWeeks,
        unit: shown,
        amount: format.change(amount),
        requests: format.change(requests),
      }),
    );
  }
  const notes = [
    average && median && average > median && t("review.figures.averages"),
    total.unpricedCalls > 0 && t("review.figures.unpriced", { count: total.unpricedCalls }),
  ];
  const columns = [{ header: t("review.figures.figure") }, ...weekColumns(t)].slice(
    0,
    baselineWeeks > 0 ? undefined : 2,
  );
  return {
    id: "figures",
    title: t("review.figures.title"),
    answer: total.calls > 0 ? sentences.join(" ") : t("review.empty"),
    table: {
      columns,
      rows: figures
        .filter(({ value, usual }) => value || usual)
        .map(({ name, measure, value, usual, change }) => ({
          term: name === "requests" && splitsRequests(filter) ? "involved" : TERMS[name],
          cells: [
            t(`review.figures.names.${name}`),
            format.value(measure, value),
            format.value(measure === "count" ? "decimal" : measure, usual),
            format.change(change),
          ].slice(0, columns.length),
        })),
    },
    note: notes.filter(Boolean).join(" "),
  };
}

export function describeBudget(budget: Budget, { t, format }: Wording): Passage {
  const { unit, amount, spent, elapsed, projected, unpricedCalls } = budget;
  const outlook = (): string => {
    if (spent > amount) return t("review.budget.over");
    if (unpricedCalls > 0) return t("review.budget.unknown");
    if (elapsed === 1) return t("review.budget.kept");
    if (projected === null) return t("review.budget.early");
    const pace = {
      elapsed: format.percent(elapsed),
      projected: format.value(unit, projected),
      isOver: String(projected > amount),
    };
    return t.markup("review.budget.pace", { ...MARKED, ...pace });
  };
  const used = {
    spent: format.value(unit, spent),
    amount: format.named(unit, amount),
    share: format.percent(spent / amount),
  };
  const unpriced = unpricedCalls > 0 ? ` ${t("review.figures.unpriced", { count: unpricedCalls })}` : "";
  return {
    id: "budget",
    title: t("review.budget.title"),
    answer: `${t.markup("review.budget.spent", { ...MARKED, ...used })} ${outlook()}${unpriced}`,
    note: t("review.budget.note"),
  };
}

export function describeMovers({ movers, why }: Review, { t, format }: Wording): Passage | null {
  const [first] = movers;
  if (!first || !why) return null;
  const { unit } = why;
  const largest = {
    name: printable(format.name(first.kind, first.name)),
    value: format.named(unit, first.value),
    usual: format.value(unit, first.usual),
  };
  return {
    id: "movers",
    title: t("review.movers.title"),
    answer: t.markup("review.movers.answer", { ...MARKED, ...largest }),
    table: {
      columns: [
        { header: t("review.movers.name") },
        { header: t("review.movers.kind"), secondary: true },
        ...weekColumns(t),
      ],
      rows: movers.map(({ kind, name, value, usual, aliases }) => ({
        cells: [
          format.name(kind, name),
          t("review.movers.kindOf", {
            kind: t(`review.movers.kinds.${kind}`),
            count: aliases.length,
            aliases: format.list(aliases.map((alias) => format.name(alias.kind, alias.name))),
          }),
          format.value(unit, value),
          format.value(unit, usual),
          usual ? format.change(value / usual - 1) : UNKNOWN,
        ],
      })),
    },
    note: new Set(movers.map(({ kind }) => kind)).size > 1 ? t("review.movers.note") : undefined,
  };
}

/** Stands for a request where its text is left out. */
export function requestName({ project, at }: RequestRow, format: Format): string {
  return `${format.name("project", project)}, ${format.moment(at)}`;
}

export function describeRequests({ requests, filter, unit }: Review, { t, format, locale }: Wording): Passage | null {
  const [first] = requests;
  if (!first) return null;
  const tokens = unit === "cost" ? "billable" : unit;
  const shown = first.unpricedCalls === 0 ? "cost" : tokens;
  const describe = billDescriber(locale, format);
  return {
    id: "requests",
    title: t("review.requests.title"),
    answer: t.markup("review.requests.answer", { ...MARKED, amount: format.named(shown, amountIn(shown, first)) }),
    table: {
      columns: [
        { header: t("review.requests.request") },
        { header: t("review.movers.kinds.project"), secondary: true },
        { header: t("review.requests.why"), secondary: true },
        ...(["when", "tokens", "cost"] as const).map((key) => ({
          header: t(`review.requests.${key}`, { unit: tokens }),
          numeric: true,
          secondary: key !== "cost",
        })),
      ],
      rows: requests.map((row) => ({
        href: hrefWith(sessionPath(row.session), filterParams(filter), { unit, turn: row.number }),
        withoutText: requestName(row, format),
        cells: [
          [...row.text].slice(0, SHOWN_CHARACTERS).join("") || requestName(row, format),
          format.name("project", row.project),
          describe(row.bill),
          format.moment(row.at),
          format.usage(tokens, row),
          format.usage("cost", row),
        ],
      })),
    },
  };
}
