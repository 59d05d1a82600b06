import { ArrowLeft } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/components/link";
import { partHref, type SetupSectionProps } from "./view";

/** From a row's evidence to its table. */
export function BackLink({ page, view }: SetupSectionProps): ReactNode {
  const t = useTranslations();
  return (
    <Link href={partHref(page, view.part)} className="link flex w-fit items-center gap-1 text-[13px]">
      <ArrowLeft size={14} />
      {t("setup.back", { part: t(`kit.views.${view.part}`) })}
    </Link>
  );
}
