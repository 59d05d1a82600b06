import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Topic } from "@/lib/clients/client";
import { getUnrecorded } from "@/lib/features/sources/unrecorded";
import type { Page } from "@/lib/server/page";
import { Notice } from "./notice";

/** Names the clients in view that do not record something, so that its zero is not taken for a measure. */
export function UnrecordedNotice({ page, topic }: { page: Page; topic: Topic }): ReactNode {
  const t = useTranslations("unrecorded");
  const { clients } = getUnrecorded(page.db, page.filter, topic);
  if (clients.length === 0) return null;
  const names = clients.map(({ label, before }) => (before ? t("before", { client: label, version: before }) : label));
  return <Notice>{t(`topics.${topic}`, { clients: page.format.list(names), count: names.length })}</Notice>;
}
