import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/components/link";
import { Problem } from "@/components/problem";

export default function NotFound(): ReactNode {
  const t = useTranslations("common.notFound");
  return (
    <Problem title={t("title")} detail={t("detail")}>
      <Link href="/tokens" className="button button-primary">
        {t("home")}
      </Link>
    </Problem>
  );
}
