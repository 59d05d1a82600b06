import { newCall } from "@/lib/facts/create";
import { factId } from "@/lib/facts/ids";
import { isRegional } from "@/lib/facts/model-names";
import type { Call } from "@/lib/facts/types";
import { rawOf } from "@/lib/facts/usage";
import { asObject, asText, type JsonObject, readCounter } from "../json";

/** What an entry's facts need to know of its place. */
export interface Place {
  at: number;
  copied: boolean;
  /** The latest on its branch. */
  model: string;
  effort: string | null;
  directory: string | null;
}

/**
 * The call that a message or an entry paid for, if any: a failed attempt has zeros.
 * Its id leaves out the entry's, which a file of version 1 is given only once it is opened again.
 */
export function callIn(holder: JsonObject, place: Place, details: Partial<Pick<Call, "side" | "proven">>): Call[] {
  const usage = asObject(holder.usage);
  const cacheWrite = readCounter(usage.cacheWrite);
  const counters = {
    input: readCounter(usage.input),
    cacheWrite,
    cacheWrite1h: Math.min(cacheWrite, readCounter(usage.cacheWrite1h)),
    cacheRead: readCounter(usage.cacheRead),
    output: readCounter(usage.output),
  };
  if (rawOf(counters) === 0) return [];
  const { at, copied, effort } = place;
  const model = asText(holder.model) ?? place.model;
  const id = factId(`pi:${at}:${holder.timestamp}:${holder.responseId}:${Object.values(counters)}`);
  const regional = isRegional(model);
  return [
    newCall(id, at, model, counters, { ...details, copied, regional, effort: asText(holder.thinkingLevel) ?? effort }),
  ];
}
