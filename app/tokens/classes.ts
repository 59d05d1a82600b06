import { useTranslations } from "next-intl";
import { getUnrecorded } from "@/lib/queries/health/unrecorded";
import { costByClass, type Spend } from "@/lib/queries/spend";
import { TOKEN_CLASSES, type TokenClass, tokensByClass } from "@/lib/usage/usage";
import { CLASS_COLORS, type Color } from "@/lib/web/colors";
import type { Tab } from "./tab";

export interface ClassPart {
  name: TokenClass;
  label: string;
  color: Color;
}

/** Cache writes are left out where no client in view records them: a zero would pass for a measure. */
export function useClassParts({ page, total }: Tab): ClassPart[] {
  const t = useTranslations("common.classes");
  const lacksWrites = total.cacheWrite === 0 && getUnrecorded(page.db, page.filter, "cacheWrites").isTotal;
  const names = TOKEN_CLASSES.filter((name) => !(lacksWrites && name.startsWith("write")));
  return names.map((name) => ({ name, label: t(name), color: CLASS_COLORS[name] }));
}

export function classTokens(spend: Spend, parts: readonly ClassPart[]): number[] {
  const tokens = tokensByClass(spend);
  return parts.map(({ name }) => tokens[name]);
}

export function classCosts(spend: Spend, parts: readonly ClassPart[]): number[] {
  const costs = costByClass(spend);
  return parts.map(({ name }) => Number(costs[name].toFixed(6)));
}
