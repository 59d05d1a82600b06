import type { Db } from "./connection";

/** For work that reads each page once. A larger cache is slower to fill, and the allocator would keep what it took. */
export function withSmallCache(db: Db): Db {
  db.$client.pragma("cache_size = -1000");
  return db;
}
