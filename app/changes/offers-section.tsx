import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Disclosure } from "@/components/disclosure";
import { Link } from "@/components/link";
import { EMPHASIS, Section } from "@/components/section";
import { type Change, changeParams } from "@/lib/features/changes/recorded";
import type { Page } from "@/lib/server/page";
import { RecordButton } from "./record-button";

const SHOWN_FIRST = 5;

export function OffersSection({ page, offers }: { page: Page; offers: Change[] }): ReactNode {
  const t = useTranslations("changes");
  if (offers.length === 0) return null;
  const list = (shown: Change[]): ReactNode => (
    <ul className="text-[13px]">
      {shown.map((offer) => (
        <li key={offer.id} className="flex flex-wrap items-center gap-2 border-t py-2">
          <p className="grow basis-full sm:basis-56 wrap-anywhere">
            {offer.label}
            <span className="block text-xs text-muted">
              {page.format.date(offer.day)} · {offer.project ?? t("allProjects")}
            </span>
          </p>
          <Link
            href={`${page.href({ ...changeParams(offer), ...(offer.unit && { unit: offer.unit }) })}#outcome`}
            className="button"
          >
            {t("offers.see")}
          </Link>
          <RecordButton change={offer} submit={t("form.submit")} />
        </li>
      ))}
    </ul>
  );
  return (
    <Section
      id="offered"
      title={t("offers.title")}
      answer={t.rich("offers.answer", { ...EMPHASIS, count: offers.length })}
    >
      {list(offers.slice(0, SHOWN_FIRST))}
      {offers.length > SHOWN_FIRST && (
        <Disclosure summary={t("offers.more", { count: offers.length - SHOWN_FIRST })}>
          {list(offers.slice(SHOWN_FIRST))}
        </Disclosure>
      )}
    </Section>
  );
}
