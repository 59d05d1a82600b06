// All that other features may use of this one.
export { getLargestRequests, type RequestRow } from "./queries/largest-requests";
export { getTotals } from "./queries/totals";
export { sizedRuns } from "./queries/weekly-medians";
