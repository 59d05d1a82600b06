/** A median of fewer runs says little. */
export const FEWEST_RUNS = 5;
