import { isObject, type JsonObject } from "@/lib/clients/json";

function parseObject(text: string): JsonObject | null {
  try {
    const value: unknown = JSON.parse(text);
    return isObject(value) ? value : null;
  } catch {
    return null;
  }
}

/**
 * A line's records, with null for each part that is not a JSON object.
 * A crash can leave a run of NUL bytes between two records, where a newline should have been.
 */
export function recordsIn(line: Buffer): (JsonObject | null)[] {
  const text = line.toString();
  const record = parseObject(text);
  if (record) return [record];
  // `trim` also takes a byte order mark.
  const parts = text.split(/\0+/).map((part) => part.trim());
  return parts.filter(Boolean).map(parseObject);
}
