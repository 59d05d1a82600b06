import { DIMENSIONS } from "../filter";
import { getSpend } from "../spend";
import { cachedByDay } from "./by-day";

const GROUPS = ["day", ...DIMENSIONS, "directory", "role", "scripted", "clientVersion"] as const;

/** Each day's spend under a filter, in order, split by everything that a page regroups it by. */
export const getDaySpend = cachedByDay((db, days) => getSpend(db, days, GROUPS));

export type DaySpend = ReturnType<typeof getDaySpend>[number];
