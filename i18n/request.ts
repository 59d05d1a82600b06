import { headers } from "next/headers";
import { getRequestConfig } from "next-intl/server";
import { getSettings, zoneOf } from "@/lib/server/environment";
import { preferredLocale } from "./locales";
import { MESSAGES } from "./messages";

export default getRequestConfig(async () => {
  const browserLocale = preferredLocale((await headers()).get("accept-language"));
  const settings = getSettings();
  const locale = settings.language ?? browserLocale;
  return { locale, messages: MESSAGES[locale], timeZone: zoneOf(settings) };
});
