import { useTranslations } from "next-intl";
import type { CauseCount } from "@/lib/features/context/queries/cache-misses";

const KNOWN_REASONS = ["tools_changed", "system_changed", "messages_changed", "previous_message_not_found"] as const;

/** A reason that is new to us is shown in the API's own word. */
export function useCauseNames(): (miss: Pick<CauseCount, "cause" | "reason">) => string {
  const t = useTranslations("context.causes");
  return ({ cause, reason }) => {
    const known = KNOWN_REASONS.find((candidate) => candidate === reason);
    return known ? t(`reasons.${known}`) : (reason ?? t(`names.${cause}`));
  };
}
