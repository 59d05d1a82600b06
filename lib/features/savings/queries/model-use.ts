import { cachedByDay } from "@/lib/query/cache/by-day";
import { getSpend } from "@/lib/query/spend";

/** The calls of each day, by agent and model. */
export const getModelUse = cachedByDay((db, days) =>
  getSpend(db, days, ["day", "agent", "model"]).filter(({ calls }) => calls > 0),
);
