import { asAmount, asText, type JsonObject } from "../json";

/** The part of a file that a `Read` asks for, as `Block.range` has it. */
export function rangeOf(input: JsonObject): string | null {
  const offset = asAmount(Number(input.offset)) ?? 0;
  const limit = asAmount(Number(input.limit)) || undefined;
  if (limit === undefined && offset <= 1) return asText(input.pages) ?? null;
  return `${Math.max(offset, 1)}+${limit ?? ""}`;
}
