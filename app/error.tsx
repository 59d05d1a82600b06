"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/components/form";
import { Problem } from "@/components/problem";

export default function ErrorPage(): ReactNode {
  const t = useTranslations("kit.error");
  return (
    <Problem title={t("title")} detail={t("detail")}>
      <Button variant="primary" onClick={() => location.reload()}>
        {t("retry")}
      </Button>
    </Problem>
  );
}
