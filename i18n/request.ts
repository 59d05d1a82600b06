import { headers } from "next/headers";
import { getRequestConfig } from "next-intl/server";
import { getSettings, zoneOf } from "@/lib/server/environment";
import { DOLLAR } from "@/lib/settings/money";
import { preferredLocale } from "./locales";
import { MESSAGES } from "./messages";

export default getRequestConfig(async () => {
  const browserLocale = preferredLocale((await headers()).get("accept-language"));
  const settings = getSettings();
  const locale = settings.language ?? browserLocale;
  const { code, perDollar } = settings.currency ?? DOLLAR;
  const messages = { ...MESSAGES[locale], currency: { code, perDollar: String(perDollar) } };
  return { locale, messages, timeZone: zoneOf(settings) };
});
