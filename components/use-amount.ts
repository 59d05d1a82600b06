import type { Format } from "@/lib/query/format";
import { useFormat } from "./use-format";

export function useAmount(): Format["usage"] {
  return useFormat().usage;
}
