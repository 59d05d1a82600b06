// All that other features may use of this one.
export { briefStatusLine } from "./upkeep";
