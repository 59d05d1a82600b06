import { useTranslations } from "next-intl";
import { clientLabel } from "@/lib/clients/registry";
import type { WindowKey } from "@/lib/features/limits/queries/readings";

/** Codex has reported its windows as 299 and 10,079 minutes. */
const hoursOf = ({ windowMinutes }: WindowKey): number => Math.round(windowMinutes / 6) / 10;

/** Names a window by its client and length, and by as much more as tells it from the others. */
export function useWindowLabel(windows: readonly WindowKey[]): (window: WindowKey) => string {
  const t = useTranslations("limits.quotas");
  return (window) => {
    const hours = hoursOf(window);
    const length = hours >= 24 ? t("days", { count: Math.round(hours / 24) }) : t("hours", { count: hours });
    const alike = windows.filter((other) => other.client === window.client && hoursOf(other) === hours);
    const telling = (["name", "source"] as const).filter((key) => alike.some((other) => other[key] !== window[key]));
    return [clientLabel(window.client), length, ...telling.map((key) => window[key])].join(" · ");
  };
}
