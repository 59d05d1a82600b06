import type { ReactNode } from "react";
import { Jargon } from "@/components/jargon";
import { Section } from "@/components/section";
import { type Column, DataTable } from "@/components/table/data-table";
import { Term } from "@/components/term";
import { emphasised, type Passage } from "@/lib/features/review/wording";

export function Sentence({ answer }: { answer: string }): ReactNode {
  const parts = emphasised(answer, (words, isStrong, index) =>
    isStrong ? (
      <strong key={index} className="font-semibold text-ink">
        {words}
      </strong>
    ) : (
      words
    ),
  );
  return <Jargon>{parts}</Jargon>;
}

function PassageTable({ label, table }: { label: string; table: NonNullable<Passage["table"]> }): ReactNode {
  const rows = table.rows.map((row, key) => ({ ...row, key }));
  const columns = table.columns.map((heading, index): Column<(typeof rows)[number]> => {
    const column = { ...heading, key: String(index) };
    if (heading.numeric) return { ...column, cell: ({ cells }) => cells[index] };
    if (index > 0)
      return {
        ...column,
        cell: ({ cells }) => (
          <span className="block min-w-28 sm:w-max sm:max-w-44 lg:max-w-96 print:max-w-80">{cells[index]}</span>
        ),
      };
    return {
      ...column,
      cell: ({ cells: [name], term, withoutText }) =>
        term ? (
          <Term name={term}>{name}</Term>
        ) : (
          <span className={`min-w-32 wrap-anywhere ${withoutText ? "line-clamp-2 print:line-clamp-1" : "block"}`}>
            <span className={withoutText && "print:in-data-without-text:hidden"}>{name}</span>
            {withoutText && <span className="hidden print:in-data-without-text:inline">{withoutText}</span>}
          </span>
        ),
      href: ({ href }) => href ?? null,
    };
  });
  return (
    <DataTable label={label} columns={columns} rows={rows} rowKey={({ key }) => key} isStacked={table.isStacked} />
  );
}

interface PassageSectionProps {
  passage: Passage;
  basis?: "measured" | "estimated" | "simulated";
  csv?: string;
  /** Beside the table. */
  children?: ReactNode;
}

export function PassageSection({
  passage: { answer, table, ...heading },
  basis,
  csv,
  children,
}: PassageSectionProps): ReactNode {
  const shown = table && table.rows.length > 0 && <PassageTable label={heading.title} table={table} />;
  return (
    <Section {...heading} basis={basis} csv={csv} answer={<Sentence answer={answer} />}>
      {shown && children ? (
        <div className="grid gap-x-10 gap-y-4 *:min-w-0 lg:grid-cols-2">
          {shown}
          {children}
        </div>
      ) : (
        shown || children
      )}
    </Section>
  );
}
