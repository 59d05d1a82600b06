import { customType, integer, real, text } from "drizzle-orm/sqlite-core";

export const usageColumns = () => ({
  calls: integer().notNull(),
  unpricedCalls: integer().notNull(),
  unprovenCalls: integer().notNull(),
  input: integer().notNull(),
  cacheWrite: integer().notNull(),
  cacheWrite1h: integer("cache_write_1h").notNull(),
  cacheRead: integer().notNull(),
  output: integer().notNull(),
  cost: real().notNull(),
});

/** What lets a filter reach a row: its run, its time and its model. */
export const filteredColumns = () => ({
  runId: integer().notNull(),
  at: integer().notNull(),
  model: text().notNull(),
});

export const float64s = customType<{ data: Float64Array; driverData: Buffer }>({
  dataType: () => "blob",
  toDriver: (numbers) => Buffer.from(numbers.buffer, numbers.byteOffset, numbers.byteLength),
  // Copied, since a view of doubles must start on a multiple of eight bytes.
  fromDriver: (bytes) => new Float64Array(new Uint8Array(bytes).buffer),
});
