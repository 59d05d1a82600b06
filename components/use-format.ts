import { useLocale, useTimeZone } from "next-intl";
import { type Format, formatFor } from "@/lib/query/format";

/** Works in client components, and in server components that are not async. */
export function useFormat(): Format {
  return formatFor(useLocale(), useTimeZone() ?? "UTC");
}
