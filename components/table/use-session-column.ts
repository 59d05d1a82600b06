import { useTranslations } from "next-intl";
import type { Page } from "@/lib/server/page";
import type { Column } from "./data-table";

export function useSessionColumn({ sessionHref }: Page): Column<{ id: string; title: string }> {
  const t = useTranslations();
  return {
    key: "title",
    header: t("sessions.list.session"),
    wide: true,
    cell: ({ title }) => title || t("common.untitled"),
    href: ({ id }) => sessionHref(id),
  };
}
