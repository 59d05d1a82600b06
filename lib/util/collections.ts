import { quantile, quantileSorted } from "d3-array";

export function getOrCreate<Key, Value>(map: Map<Key, Value>, key: Key, create: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) {
    value = create();
    map.set(key, value);
  }
  return value;
}

/** Works out something of an object once, and holds it for as long as that object lives. */
export function memoize<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => known.get(key) ?? (known.set(key, compute(key)).get(key) as Value);
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) getOrCreate(groups, keyOf(item), () => []).push(item);
  return groups;
}

export function sumBy<Item>(items: Iterable<Item>, amountOf: (item: Item) => number): number {
  let sum = 0;
  for (const item of items) sum += amountOf(item);
  return sum;
}

/** The first of the items with the highest score. */
export function maxBy<Item>(items: Iterable<Item>, scoreOf: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let bestScore = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const score = scoreOf(item);
    if (score > bestScore) {
      best = item;
      bestScore = score;
    }
  }
  return best;
}

/** Orders by code unit, so that ties break the same way in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** Unknown values go last, in either direction. */
export function sortedBy<Item>(
  items: readonly Item[],
  sortValue: (item: Item) => number | string | null,
  descending: boolean,
): Item[] {
  const direction = descending ? -1 : 1;
  return items.toSorted((first, second) => {
    const [a, b] = [sortValue(first), sortValue(second)];
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    if (typeof a === "number" && typeof b === "number") return direction * (a - b);
    return direction * compareText(String(a).toLowerCase(), String(b).toLowerCase());
  });
}

/** The order in which a reader looks for a name, whatever its case and accents. */
export function compareNames(a: string, b: string): number {
  return a.localeCompare(b, "en", { numeric: true });
}

/** Interpolates linearly, as SQLite's `percentile` does. Zeros for none. */
export function quartiles(values: ArrayLike<number>): { p25: number; median: number; p75: number } {
  const sorted = new Float64Array(values).sort();
  const [p25 = 0, median = 0, p75 = 0] = [0.25, 0.5, 0.75].map((share) =>
    quantileSorted(sorted as Iterable<number> as number[], share),
  );
  return { p25, median, p75 };
}

/** Exact: the mean of the middle two for an even count. Null for none. */
export function median(values: Iterable<number>): number | null {
  return quantile(values, 0.5) ?? null;
}
