import { useTranslations } from "next-intl";
import { clientLabel } from "@/lib/clients/registry";
import type { WindowKey } from "@/lib/features/limits/queries/quotas";

/** Names a window by its client and length, and by as much more as tells it from the others. */
export function useWindowLabel(windows: readonly WindowKey[]): (window: WindowKey) => string {
  const t = useTranslations("limits.quotas");
  const varies = (key: "name" | "source"): boolean => windows.some((window) => window[key] !== windows[0]?.[key]);
  return (window) => {
    // Codex has reported its windows as 299 and 10,079 minutes.
    const hours = Math.round(window.windowMinutes / 6) / 10;
    const length = hours >= 24 ? t("days", { count: Math.round(hours / 24) }) : t("hours", { count: hours });
    const details = (["name", "source"] as const).filter(varies).map((key) => window[key]);
    return [clientLabel(window.client), length, ...details].join(" · ");
  };
}
