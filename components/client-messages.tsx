import { NextIntlClientProvider, useMessages } from "next-intl";
import type { ReactNode } from "react";
import type { Messages } from "@/i18n/messages";

/** Sends the browser the kit's messages and those of the given areas, and no others. */
export function ClientMessages({
  areas = [],
  children,
}: {
  areas?: (keyof Messages)[];
  children: ReactNode;
}): ReactNode {
  const all = useMessages();
  const messages = Object.fromEntries(["kit" as const, ...areas].map((area) => [area, all[area]]));
  return <NextIntlClientProvider messages={messages}>{children}</NextIntlClientProvider>;
}
