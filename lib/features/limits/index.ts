// All that other features may use of this one.

export { getWeeklyAllowance } from "./queries/percent-worth";
export { windowId } from "./queries/readings";
export { getPlanWindows, type PlanWindow } from "./queries/windows";
