/** One page of a list. */
export interface Slice {
  limit: number;
  offset: number;
}

/** SQLite takes a negative limit for none. */
export const EVERY_ROW: Slice = { limit: -1, offset: 0 };
