import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { EMPHASIS, Section } from "@/components/section";
import { getFileSizes } from "@/lib/features/context/queries/file-sizes";
import type { Page } from "@/lib/server/page";
import { FileSizeChart } from "../file-size-chart";

/** Nothing, where `path` is no file whose length was ever seen. */
export function FileLength({ page, path }: { page: Page; path: string }): ReactNode {
  const t = useTranslations("context.length");
  const [file] = getFileSizes(page.db, page.filter, { path });
  if (!file) return null;
  const { first, latest } = file;
  const answer = t.rich(first.lines === latest.lines ? "same" : "changed", {
    ...EMPHASIS,
    first: first.lines,
    firstDay: page.format.day(first.day),
    latest: latest.lines,
    latestDay: page.format.day(latest.day),
  });
  return (
    <Section
      id="length"
      title={t("title")}
      answer={answer}
      basis="measured"
      csv={page.csvHref("file-sizes", { name: path })}
    >
      <FileSizeChart page={page} files={[file]} />
    </Section>
  );
}
