import type { JsonObject } from "./json";

/** A client's own SQLite database, open for reading. */
export interface Database {
  has(...tables: string[]): boolean;
  all(sql: string, ...values: unknown[]): JsonObject[];
}

/** The rows of one table, as records. */
export interface Feed {
  /** Under 8, and never changed: with a row's number, it finds a block's text again. */
  number: number;
  table: string;
  /**
   * A query for each row's `rowid` as `row`, something that tells it from a later row of that number as `key`,
   * and when it was last written as `changedAt`, which is null where rows never change.
   */
  rows: string;
  /** Can throw `BadRecord`. */
  recordOf(row: JsonObject): JsonObject;
}
