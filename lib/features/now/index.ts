// All that other features may use of this one.
export { getLiveSessions, type LiveSession } from "./live-sessions";
export { activeAt, isUnfinished, type RunState } from "./run-state";
export { FEWEST_USUAL_DAYS, USUAL_WINDOW_DAYS } from "./today";
