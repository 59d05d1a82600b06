import { cache } from "react";
import type { Db } from "@/db/connection";
import { getLiveSessions, type LiveSession } from "@/lib/features/now/live-sessions";

/** Read once per request, so that the header, the page and its version agree. */
export const getUnderWay = cache((db: Db): LiveSession[] => getLiveSessions(db));
