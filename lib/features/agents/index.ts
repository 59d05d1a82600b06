// All that other features may use of this one.
export { getLaunchPeaks } from "./queries/peaks";
export { getTypicalRuns } from "./queries/typical-runs";
