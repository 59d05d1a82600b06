/** The normal law's 97.5th and 80th percentiles: for a 95% interval, and for an 80% chance of finding an effect. */
export const [Z_INTERVAL, Z_POWER] = [1.959964, 0.841621];

/** Abramowitz and Stegun 26.7.5, at `Z_INTERVAL`. */
const SERIES = [Z_INTERVAL, 2.372271, 2.822499, 2.55585, 1.589534];

/** The 97.5th percentile of Student's law. Within 1% from two degrees of freedom, whole or not. */
export function studentQuantile(degrees: number): number {
  return SERIES.reduce((sum, term, power) => sum + term / degrees ** power, 0);
}
