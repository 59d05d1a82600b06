/** What a change can aim to lower: the median size of one of these. */
export const METRICS = ["launch", "request", "session", "prefix", "context", "pull-request"] as const;
export type Metric = (typeof METRICS)[number];
