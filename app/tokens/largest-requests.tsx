import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { RequestTable } from "@/app/requests/request-table";
import { Link } from "@/components/link";
import { EMPHASIS, Section } from "@/components/section";
import { amountIn } from "@/lib/facts/usage";
import { getTopRequests } from "@/lib/features/tokens/queries/top-requests";
import type { Page } from "@/lib/server/page";

const SHOWN = 8;

export function LargestRequests({ page }: { page: Page }): ReactNode {
  const t = useTranslations("tokens.largest");
  const { db, filter, unit } = page;
  const rows = getTopRequests(db, filter, unit, SHOWN);
  const [largest] = rows;
  if (!largest) return null;
  const { calls, launches } = largest;
  const size = page.format.spent(unit, largest);
  const answer = amountIn(unit, largest) > 0 && t.rich("answer", { ...EMPHASIS, amount: size, calls, launches });
  return (
    <Section id="largest-requests" title={t("title")} answer={answer} basis="measured" csv={page.csvHref("requests")}>
      <RequestTable page={page} rows={rows} />
      <Link href={page.hrefTo("/requests")} className="button self-start">
        {t("all")}
      </Link>
    </Section>
  );
}
