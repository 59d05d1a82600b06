import { compare } from "@/lib/features/changes/analysis/compare";
import { Random } from "@/lib/util/random";

function normal(random) {
  return Math.sqrt(-2 * Math.log(1 - random.next())) * Math.cos(2 * Math.PI * random.next());
}

/**
 * Log-normal sizes. `spread` is the deviation of their logarithm within a day, `daySpread` that of the level which a
 * day's runs share, and `busySpread` that of a day's share of the runs.
 */
function skewedDays(random, { days, runs, spread, daySpread, busySpread }, scale) {
  const levels = Array.from({ length: days }, () => daySpread * normal(random));
  const weights = Object.fromEntries(levels.map((_, day) => [day, Math.exp(busySpread * normal(random))]));
  const clusters = levels.map(() => []);
  for (let run = 0; run < runs; run++) {
    const day = run < days ? run : random.weighted(weights);
    clusters[day].push(100_000 * scale * Math.exp(levels[day] + spread * normal(random)));
  }
  return clusters;
}

/** The share of each verdict over seeded trials in which sizes are truly multiplied by `ratio`. `design.after` overrides the second side. */
export function verdictRates(design, ratio, trials) {
  const random = new Random(7);
  const counts = { lower: 0, higher: 0, unclear: 0 };
  for (let trial = 0; trial < trials; trial++) {
    counts[compare(skewedDays(random, design, 1), skewedDays(random, { ...design, ...design.after }, ratio)).verdict]++;
  }
  return { lower: counts.lower / trials, higher: counts.higher / trials, unclear: counts.unclear / trials };
}
