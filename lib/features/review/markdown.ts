import type { Ranking } from "@/lib/features/savings";
import { CRITERIA } from "@/lib/query/filter";
import { printable } from "@/lib/util/text";
import { describeActions, describeVerdicts } from "./describe-advice";
import { describeBudget, describeFigures, describeMovers, describeRequests } from "./describe-spend";
import { describeWhy, tellAction, tellSpend } from "./describe-why";
import type { Review } from "./review";
import { emphasised, type Passage, type Wording } from "./wording";

/**
 * On one line, and with all that could open markup, a table's cell or a formula escaped.
 * The colon of a URL, the dot after www and @ are too, since viewers make links of them unasked.
 */
export function escapeMarkdown(text: string): string {
  return printable(text).replace(/[\\`*_[\]<>|~&#$@!]|:(?=\S)(?!\d\d\b)|(?<=www)\./gi, "\\$&");
}

function tableLines({ columns, rows }: NonNullable<Passage["table"]>): string {
  const line = (cells: string[]): string => `| ${cells.join(" | ")} |`;
  return [
    line(columns.map(({ header }) => escapeMarkdown(header))),
    line(columns.map(({ numeric }) => (numeric ? "--:" : ":--"))),
    ...rows.map(({ cells }) => line(cells.map(escapeMarkdown))),
  ].join("\n");
}

function blocksOf({ title, answer, table, note }: Passage): (string | undefined)[] {
  const sentence = emphasised(answer, (words, isStrong) =>
    isStrong ? `**${escapeMarkdown(words.trim())}**` : escapeMarkdown(words),
  );
  return [
    `## ${title}`,
    sentence.join(""),
    table?.rows.length ? tableLines(table) : undefined,
    note && escapeMarkdown(note),
  ];
}

export function toMarkdown(review: Review, ranking: Ranking, wording: Wording, isDemo: boolean): string {
  const { t, format } = wording;
  const { filter, partial, budget } = review;
  const names = CRITERIA.flatMap((name) => filter[name].map((chosen) => format.name(name, chosen)));
  const summary = [...tellSpend(review, wording), tellAction(review, ranking, wording)].join(" ");
  const passages = [
    { id: "summary", title: t("review.summary.title"), answer: summary },
    describeWhy(review, wording),
    describeFigures(review, wording),
    budget && describeBudget(budget, wording),
    describeMovers(review, wording),
    describeRequests(review, wording),
    describeVerdicts(review, wording),
    describeActions(review, ranking, wording),
  ];
  const blocks = [
    `# ${t("review.heading", { day: format.date(filter.from) })}`,
    isDemo && `**${t("review.demo")}**`,
    `${format.dates(filter.from, filter.to)} (${escapeMarkdown(filter.zone)})`,
    names.length > 0 && escapeMarkdown(t("review.only", { names: format.list(names) })),
    partial && t(`review.partial.${partial}`, { weeks: review.baselineWeeks }),
    ...passages.flatMap((passage) => (passage ? blocksOf(passage) : [])),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
