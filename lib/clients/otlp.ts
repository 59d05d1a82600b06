import { asList, asObject, asText, isObject, type JsonObject } from "./json";

/** As sent, and again once inflated. A client's largest batch, of 512 records, is under 1 MB. */
export const MAX_BODY_BYTES = 8 * 2 ** 20;
export const TOO_LARGE = {
  status: 413,
  message: "The body is over the limit of 8 MB, inflated. Send smaller batches.",
};

/** One log record of OpenTelemetry's protocol, with its resource's attributes under its own. */
export interface LogEvent {
  body: string | undefined;
  /** Milliseconds since the epoch, or NaN. */
  at: number;
  attributes: JsonObject;
}

/** The records of an `ExportLogsServiceRequest` in JSON, or null if it is not one. */
export function logEventsIn(request: unknown): LogEvent[] | null {
  if (!isObject(request)) return null;
  // An empty list may be left out, but another signal's body must not pass for one.
  if (!Array.isArray(request.resourceLogs) && Object.keys(request).length > 0) return null;
  return asList(request.resourceLogs)
    .map(asObject)
    .flatMap(({ resource, scopeLogs }) => {
      const shared = attributesOf(asObject(resource), null);
      const records = asList(scopeLogs).flatMap((scope) => asList(asObject(scope).logRecords));
      return records.map(asObject).map((record) => ({
        body: asText(asObject(record.body).stringValue),
        at: Math.round(Number(record.timeUnixNano ?? record.observedTimeUnixNano) / 1e6),
        attributes: attributesOf(record, shared),
      }));
    });
}

/** Inherited and not copied: a resource's attributes would be paid for again by each of its records. */
function attributesOf({ attributes }: JsonObject, inherited: JsonObject | null): JsonObject {
  const values: Record<string, unknown> = Object.create(inherited);
  for (const { key, value } of asList(attributes).map(asObject)) {
    const { stringValue, intValue, doubleValue, boolValue } = asObject(value);
    if (typeof key === "string") values[key] = stringValue ?? intValue ?? doubleValue ?? boolValue;
  }
  return values;
}
