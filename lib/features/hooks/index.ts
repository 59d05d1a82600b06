// All that other features may use of this one.
export { type OffloadEntry, readOffloadLog } from "./offload/log";
