import { type Counters, promptOf } from "@/lib/facts/usage";
import { asList, asObject, type JsonObject, readCounter } from "../json";

export function readCounters(usage: JsonObject): Counters {
  const lifetimes = asObject(usage.cache_creation);
  const oneHour = readCounter(lifetimes.ephemeral_1h_input_tokens);
  const cacheWrite = readCounter(
    usage.cache_creation_input_tokens ?? oneHour + readCounter(lifetimes.ephemeral_5m_input_tokens),
  );
  return {
    input: readCounter(usage.input_tokens),
    cacheWrite,
    cacheWrite1h: Math.min(oneHour, cacheWrite),
    cacheRead: readCounter(usage.cache_read_input_tokens),
    output: readCounter(usage.output_tokens),
  };
}

/** The prompt's size. A response that made several passes bills them all, and its last pass has the size. */
export function readContextSize(usage: JsonObject): number {
  const billed = promptOf(readCounters(usage));
  const passes = asList(usage.iterations).map(asObject);
  const last = passes.findLast(({ type }) => type === "message" || type === "fallback_message");
  return (last && passes.length > 1 && Math.min(billed, promptOf(readCounters(last)))) || billed;
}
