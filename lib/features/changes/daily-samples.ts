import type { Db } from "@/db/connection";
import type { Metric } from "@/lib/facts/metrics";
import type { Unit } from "@/lib/facts/usage";
import type { Filter } from "@/lib/query/filter";
import { getOrCreate, groupBy } from "@/lib/util/collections";
import { type Day, daysBetween } from "@/lib/util/days";
import { getSample, type Observed } from "./queries/samples";

/** A filter's samples, cached by day, since the periods of neighbouring changes overlap. */
export class DailySamples {
  private readonly known = new Map<Metric, Map<Day, Observed[]>>();

  constructor(
    private readonly db: Db,
    private readonly filter: Filter,
    private readonly unit: Unit,
  ) {}

  within({ from, to }: Pick<Filter, "from" | "to">, metric: Metric): Observed[] {
    const known = getOrCreate(this.known, metric, () => new Map<Day, Observed[]>());
    const days = from && to ? daysBetween(from, to) : [];
    const missing = days.filter((day) => !known.has(day));
    const [first, last] = [missing[0], missing.at(-1)];
    if (first && last) {
      const sample = getSample(this.db, { ...this.filter, from: first, to: last }, metric, this.unit);
      const found = groupBy(sample, ({ cluster }) => cluster);
      for (const day of missing) known.set(day, found.get(day) ?? []);
    }
    return days.flatMap((day) => known.get(day) ?? []);
  }
}
