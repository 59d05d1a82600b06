import { useTranslations } from "next-intl";
import { costByClass, type Spend } from "@/lib/queries/spend";
import { TOKEN_CLASSES, tokensByClass } from "@/lib/usage/usage";
import { CLASS_COLORS, type Color } from "@/lib/web/colors";

// Each list is in the order of TOKEN_CLASSES.

export function useClassParts(): { label: string; color: Color }[] {
  const t = useTranslations("common.classes");
  return TOKEN_CLASSES.map((name) => ({ label: t(name), color: CLASS_COLORS[name] }));
}

export function classTokens(spend: Spend): number[] {
  const tokens = tokensByClass(spend);
  return TOKEN_CLASSES.map((name) => tokens[name]);
}

export function classCosts(spend: Spend): number[] {
  const costs = costByClass(spend);
  return TOKEN_CLASSES.map((name) => Number(costs[name].toFixed(6)));
}
