// All that other features may use of this one.
export { type Labelled, withLabels } from "./queries";
