// All that other features may use of this one.
export { forEachCallSize } from "./analysis/call-sizes";
