import { useTranslations } from "next-intl";
import { useFormat } from "@/components/use-format";
import { MINUTE_MS } from "@/lib/util/days";

/** A length of time in whole minutes: seconds would keep the page moving. */
export function useMinutes(): (ms: number) => string {
  const t = useTranslations("now");
  const format = useFormat();
  return (ms) => (ms < MINUTE_MS ? t("underAMinute") : format.duration(ms - (ms % MINUTE_MS)));
}
