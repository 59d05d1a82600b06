// All that other features may use of this one.
export { searchSessions } from "./session-search";
