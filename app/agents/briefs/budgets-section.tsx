import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Disclosure } from "@/components/disclosure";
import { Link } from "@/components/link";
import { Section } from "@/components/section";
import { Snippet } from "@/components/snippet";
import { suggestBudgets } from "@/lib/analysis/briefs/suggest-budgets";
import { FEWEST_RUNS } from "@/lib/analysis/fewest-runs";
import { typeKey } from "@/lib/features/agents/queries/scope";
import { getTypicalRuns } from "@/lib/features/agents/queries/typical-runs";
import type { Page } from "@/lib/server/page";
import { launchesHref, typeParams } from "../links";
import { TypeName } from "../type-name";

/** The lines differ only in their time, so the most launched types say enough. */
const SHOWN = 2;

export function BudgetsSection({ page }: { page: Page }): ReactNode {
  const t = useTranslations("agents.budgets");
  const language = useLocale();
  const { db, filter, unit, format } = page;
  const types = getTypicalRuns(db, filter, unit);
  const list = (listed: typeof types): ReactNode => (
    <ul className="grid gap-x-6 gap-y-5 md:grid-cols-2">
      {listed.map((type) => (
        <li key={typeKey(type)} className="flex min-w-0 flex-col gap-2">
          <div className="flex flex-wrap items-baseline justify-between gap-x-3 text-[13px] wrap-anywhere">
            <h3 className="font-medium">
              <TypeName page={page} type={type} />
            </h3>
            <Link href={launchesHref(page, { ...typeParams(type), sort: "duration" })} className="link text-xs">
              {t(type.launches < FEWEST_RUNS ? "thinBasis" : "basis", {
                duration: format.duration(type.medianDurationMs),
                count: type.launches,
              })}
            </Link>
          </div>
          <Snippet text={suggestBudgets(type.medianDurationMs, language).join("\n")} />
        </li>
      ))}
    </ul>
  );
  return (
    <Section id="budgets" title={t("title")} answer={t("answer")} csv={page.csvHref("brief-budgets", { language })}>
      {list(types.slice(0, SHOWN))}
      {types.length > SHOWN && (
        <Disclosure summary={t("more", { count: types.length - SHOWN })}>{list(types.slice(SHOWN))}</Disclosure>
      )}
    </Section>
  );
}
