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

/** What lets a filter reach a row: its run, its time, its model and its branch. */
export const filteredColumns = () => ({
  runId: integer().notNull(),
  at: integer().notNull(),
  model: text().notNull(),
  branch: text().notNull().default("(none)"),
});

function floats<Numbers extends Float32Array | Float64Array>(View: new (buffer: ArrayBuffer) => Numbers) {
  return customType<{ data: Numbers; driverData: Buffer }>({
    dataType: () => "blob",
    toDriver: (numbers) => Buffer.from(numbers.buffer, numbers.byteOffset, numbers.byteLength),
    // A view must start on a multiple of its numbers' size, so bytes that share their memory are copied.
    fromDriver: (bytes) => {
      const isAlone = bytes.byteLength === bytes.buffer.byteLength;
      return new View((isAlone ? bytes : new Uint8Array(bytes)).buffer as ArrayBuffer);
    },
  });
}

export const float32s = floats<Float32Array>(Float32Array);
export const float64s = floats<Float64Array>(Float64Array);
