import { getTranslations } from "next-intl/server";
import { clientLabel } from "@/lib/clients/registry";
import { getLimitHits } from "@/lib/features/limits/queries/hits";
import { groupBy } from "@/lib/util/collections";
import { dayAt } from "@/lib/util/zones";
import type { Marker } from "./markers";
import type { Page } from "./page";

/** One marker for each day on which a rate limit was hit. */
export async function limitMarkers({ db, filter, format }: Page): Promise<Marker[]> {
  const t = await getTranslations("limits");
  const days = groupBy(getLimitHits(db, filter).toReversed(), (hit) => dayAt(hit.at, filter.zone));
  return [...days].map(([day, hits]) => {
    const times = hits.map((hit) => `${clientLabel(hit.client)} ${format.time(hit.at)}`);
    return { day, label: t("marker", { times: times.join(", ") }), kind: "limit", color: "bad" };
  });
}
