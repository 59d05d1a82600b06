import { useTranslations } from "next-intl";
import { groupBy } from "@/lib/collections";
import { DIMENSION_PARAMS } from "@/lib/filter";
import type { ParamChanges } from "@/lib/links";
import { sumSpend } from "@/lib/queries/spend";
import { type BreakdownRow, breakDown, type Side } from "@/lib/queries/tokens/breakdown";
import type { Color } from "@/lib/web/colors";
import { ranked, splitTop } from "./ranking";
import type { Tab } from "./tab";

export interface Part extends BreakdownRow {
  color: Color;
  /** What it is made of, within the page's dates unless others are given. */
  hrefWithin?(dates?: ParamChanges): string;
}

/** More would make an address too long to open. */
const MOST_LINKED_NAMES = 100;

const SIDE_COLORS: Record<Side, Color> = { main: "blue", "sub-agents": "orange", housekeeping: "grey" };

/** The breakdown that the reader chose, largest part first. */
export function useParts({ page, view, spend }: Tab): Part[] {
  const t = useTranslations("tokens.breakdown.sides");
  const { by } = view;
  const rows = breakDown(spend, by, view.layout === "days" ? "day" : view.grain);
  return ranked(rows, page.unit).map((row): Part => {
    if (by !== "role") {
      const hrefWithin = (dates?: ParamChanges): string =>
        page.hrefTo("/sessions", { [DIMENSION_PARAMS[by]]: row.name, ...dates });
      return { ...row, color: page.colorOf(by, row.name), hrefWithin };
    }
    const side = row.name as Side;
    const hrefWithin = (dates?: ParamChanges): string =>
      side === "sub-agents"
        ? page.hrefTo("/runs", { group: "launches", ...dates })
        : page.hrefTo("/sessions", { agent: side, ...dates });
    return { ...row, name: t(side), color: SIDE_COLORS[side], hrefWithin };
  });
}

/** The largest parts, then the rest as one. */
export function useFolded({ page, view }: Tab, parts: Part[], most: number): Part[] {
  const t = useTranslations("tokens");
  const [named, others] = splitTop(parts, most);
  const { by } = view;
  if (others.length === 0 || by === "role") return parts;
  const periods = groupBy(
    others.flatMap((part) => [...part.periods]),
    ([day]) => day,
  );
  const rest: Part = {
    name: t("others", { count: others.length }),
    color: "grey",
    total: sumSpend(others.map(({ total }) => total)),
    periods: new Map([...periods].map(([day, entries]) => [day, sumSpend(entries.map(([, spend]) => spend))])),
    hrefWithin:
      others.length > MOST_LINKED_NAMES
        ? undefined
        : (dates) => page.hrefTo("/sessions", { [DIMENSION_PARAMS[by]]: others.map(({ name }) => name), ...dates }),
  };
  return [...named, rest];
}
