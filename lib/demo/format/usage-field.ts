import type { Counters } from "@/lib/facts/usage";
import type { Line } from "./transcript";

/** Counters as the API spells them. */
export function usageField(counters: Counters): Line {
  const counts = {
    input_tokens: counters.input,
    cache_creation_input_tokens: counters.cacheWrite,
    cache_read_input_tokens: counters.cacheRead,
    output_tokens: counters.output,
    cache_creation: {
      ephemeral_1h_input_tokens: counters.cacheWrite1h,
      ephemeral_5m_input_tokens: counters.cacheWrite - counters.cacheWrite1h,
    },
  };
  return { ...counts, service_tier: "standard", iterations: [{ type: "message", ...counts }], speed: "standard" };
}
